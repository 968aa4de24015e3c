//! Finds each label of a board a place near what it names, where it hides no piece and no other label.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::{Color32, FontId, Galley, Painter, Pos2, Rect, StrokeKind, Vec2, vec2};

use crate::ui::theme::board;

const DIRECTIONS: u8 = 16;
/// How many steps outward are tried. A step is two thirds of a label's height, and costs 1.
const STEPS: u8 = 14;
const COST_OF_TURNING_AWAY: f32 = 1.2;
const COST_OF_A_LINE: f32 = 6.0;
const COST_OF_A_PIECE: f32 = 100.0;
/// In points, around each label.
const AIR: f32 = 2.0;
/// What lies further out of sight than this has no label.
const MAX_OVERHANG: f32 = 36.0;

pub struct Label {
    text: String,
    colour: Color32,
    ink: Color32,
    is_round: bool,
    /// The middle and the radius of what it names.
    subject: (Pos2, f32),
    toward: Vec2,
    /// Where its line begins, if it always has one.
    source: Option<Pos2>,
}

impl Label {
    pub fn new(text: impl Into<String>, colour: Color32, centre: Pos2, radius: f32) -> Label {
        let subject = (centre, radius);
        Label {
            text: text.into(),
            colour,
            ink: Color32::WHITE,
            is_round: false,
            subject,
            toward: Vec2::UP,
            source: None,
        }
    }

    /// The side on which it would best stand.
    pub fn toward(self, way: Vec2) -> Label {
        Label { toward: way.normalized(), ..self }
    }

    /// A pale disc for one character, with a line from `source`.
    pub fn into_pin_from(self, source: Pos2) -> Label {
        Label { ink: board::OUTLINE, is_round: true, source: Some(source), ..self }
    }
}

/// What labels keep clear of.
#[derive(Default)]
struct Obstacles {
    plates: Vec<Rect>,
    pieces: Vec<(Pos2, f32)>,
    lines: Vec<[Pos2; 2]>,
}

fn crosses([from, to]: [Pos2; 2], rect: Rect) -> bool {
    let across = (to - from).rot90();
    Rect::from_two_pos(from, to).intersects(rect)
        && across.dot(rect.center() - from).abs() <= across.abs().dot(rect.size() / 2.0)
}

impl Obstacles {
    /// `None` where it would hide another label.
    fn cost(&self, plate: Rect) -> Option<f32> {
        let room = plate.expand(AIR);
        if self.plates.iter().any(|other| other.intersects(room)) {
            return None;
        }
        let pieces = self.pieces.iter().filter(|(centre, radius)| plate.distance_to_pos(*centre) < *radius).count();
        let is_on_line = self.lines.iter().any(|&line| crosses(line, room));
        Some(pieces as f32 * COST_OF_A_PIECE + f32::from(is_on_line) * COST_OF_A_LINE)
    }

    fn find_place(&self, label: &Label, size: Vec2, view: Rect) -> Option<Rect> {
        let (centre, radius) = label.subject;
        let lowest = view.min + size / 2.0;
        let highest = view.max - size / 2.0;
        let mut best: Option<(f32, Rect)> = None;
        for step in (0..STEPS).map(f32::from) {
            if best.is_some_and(|(cost, _)| cost <= step) {
                break;
            }
            for turn in (0..DIRECTIONS).map(|index| f32::from(index) * TAU / f32::from(DIRECTIONS)) {
                let way = Vec2::angled(label.toward.angle() + turn);
                let to_edge = (way * 1.5).clamp(-Vec2::ONE, Vec2::ONE) * size / 2.0;
                let wanted = centre + way * (radius + AIR + step * size.y * 2.0 / 3.0) + to_edge;
                let plate = Rect::from_center_size(wanted.min(highest).max(lowest), size);
                let detour = step + COST_OF_TURNING_AWAY * (1.0 - turn.cos()) / 2.0;
                let cost = self.cost(plate).map(|cost| cost + detour);
                if let Some(cost) = cost.filter(|&cost| best.is_none_or(|(least, _)| cost < least)) {
                    best = Some((cost, plate));
                }
            }
        }
        best.map(|(_, plate)| plate)
    }
}

/// The labels of one frame. They are painted last, over all lines.
pub struct Labels {
    painter: Painter,
    font: FontId,
    obstacles: RefCell<Obstacles>,
    waiting: RefCell<Vec<Label>>,
    placed: RefCell<Vec<(Label, Rect, Arc<Galley>)>>,
}

impl Labels {
    /// They stay within what `painter` can paint.
    pub fn new(painter: &Painter, text_size: f32) -> Labels {
        Labels {
            painter: painter.clone(),
            font: FontId::proportional(text_size.round().clamp(12.0, 18.0)),
            obstacles: RefCell::default(),
            waiting: RefCell::default(),
            placed: RefCell::default(),
        }
    }

    pub fn avoid_piece(&self, centre: Pos2, radius: f32) {
        self.obstacles.borrow_mut().pieces.push((centre, radius));
    }

    /// A line is covered only where the label would otherwise stand far off.
    pub fn avoid_line(&self, points: &[Pos2]) {
        self.obstacles.borrow_mut().lines.extend(points.windows(2).map(|leg| [leg[0], leg[1]]));
    }

    /// For text that has a place of its own.
    pub fn reserve(&self, plate: Rect) {
        self.obstacles.borrow_mut().plates.push(plate);
    }

    pub fn is_free(&self, plate: Rect) -> bool {
        self.obstacles.borrow().cost(plate).is_some_and(|cost| cost < COST_OF_A_PIECE)
    }

    /// It is placed once all else is drawn. Earlier labels have the first choice.
    pub fn add(&self, label: Label) {
        self.waiting.borrow_mut().push(label);
    }

    /// At once, for a label that can be pointed at and so must not move for what is drawn later.
    /// Its line is painted now, so that pieces can still be painted over that.
    pub fn place(&self, label: Label) -> Option<Rect> {
        let view = self.painter.clip_rect();
        if !view.expand(MAX_OVERHANG).contains(label.subject.0) {
            return None;
        }
        let galley = self.painter.layout(label.text.clone(), self.font.clone(), label.ink, view.width() / 2.0);
        let size = if label.is_round { Vec2::splat(galley.size().y + 3.0) } else { galley.size() + vec2(10.0, 3.0) };
        let plate = self.obstacles.borrow().find_place(&label, size, view.shrink(AIR))?;
        self.reserve(plate);
        self.paint_leader(&label, plate);
        self.placed.borrow_mut().push((label, plate, galley));
        Some(plate)
    }

    pub fn paint(&self) {
        self.waiting.take().into_iter().for_each(|label| _ = self.place(label));
        for (label, plate, galley) in self.placed.take() {
            if label.is_round {
                self.painter.circle(plate.center(), plate.width() / 2.0 - 1.0, label.colour, (1.5, board::OUTLINE));
            } else {
                self.painter.rect(plate, 5, label.colour, (1.0, board::HALO), StrokeKind::Outside);
            }
            self.painter.galley(plate.center() - galley.size() / 2.0, galley, label.ink);
        }
    }

    /// Ties a label to what it names, unless it stands right beside that.
    fn paint_leader(&self, label: &Label, plate: Rect) {
        let (centre, radius) = label.subject;
        let nearest = plate.clamp(centre);
        if let Some(source) = label.source {
            self.painter.line_segment([source, plate.center()], (1.0, board::OUTLINE));
            self.painter.circle(source, 2.0, label.colour, (1.0, board::OUTLINE));
        } else if nearest.distance(centre) > radius + plate.height() / 2.0 {
            let edge = centre + (nearest - centre).normalized() * radius;
            self.painter.line_segment([edge, nearest], (1.0, label.colour));
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    const VIEW: Rect = Rect::from_min_max(Pos2::ZERO, pos2(400.0, 400.0));
    const SIZE: Vec2 = vec2(50.0, 18.0);

    #[test]
    fn labels_of_one_crowded_corner_hide_neither_pieces_nor_each_other() {
        let pieces = Vec::from_iter((0..9u8).map(|n| (pos2(f32::from(n % 3), f32::from(n / 3)) * 21.0, 10.0)));
        let mut obstacles = Obstacles { pieces: pieces.clone(), ..Obstacles::default() };
        for &(centre, radius) in &pieces {
            let plate = obstacles.find_place(&Label::new("", Color32::RED, centre, radius), SIZE, VIEW).unwrap();
            assert!(VIEW.contains_rect(plate));
            assert!(obstacles.plates.iter().all(|other| !other.intersects(plate)));
            assert!(pieces.iter().all(|&(centre, radius)| plate.distance_to_pos(centre) >= radius));
            obstacles.plates.push(plate);
        }
    }

    #[test]
    fn a_label_takes_its_own_side_unless_a_line_runs_there() {
        let label = Label::new("", Color32::RED, VIEW.center(), 10.0).toward(Vec2::RIGHT);
        assert_eq!(Obstacles::default().find_place(&label, SIZE, VIEW).unwrap().left_center(), pos2(212.0, 200.0));
        let obstacles = Obstacles { lines: vec![[VIEW.center(), VIEW.right_center()]], ..Obstacles::default() };
        let plate = obstacles.find_place(&label, SIZE, VIEW).unwrap();
        assert!(!plate.y_range().contains(200.0) && plate.distance_to_pos(VIEW.center()) < 15.0);
    }
}
