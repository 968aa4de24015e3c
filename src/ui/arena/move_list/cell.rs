//! One move of the game itself: its text, its mark, what it took and its score.

use eframe::egui::{Align2, Color32, FontId, Id, Rect, Response, Ui, Vec2, pos2, vec2};

use super::captures::Captures;
use super::{Sight, captures_between, move_button};
use crate::analysis::advantage::Advantage;
use crate::analysis::review::Grade;
use crate::analysis::variations::{NodeId, goes_in_pairs, marks};
use crate::formats::artwork::pieces_of;
use crate::games::Piece;
use crate::system::language::comma_list;
use crate::ui::arena::Replay;
use crate::ui::arena::naming::deed_title;
use crate::ui::arena::study::Wish;
use crate::ui::views::artwork;
use crate::ui::{theme, wording};

const MOVE_SIZE: f32 = 14.5;
const NOTE_SIZE: f32 = 11.5;
const PIECE_SIZE: f32 = 16.0;
const PADDING: f32 = 4.0;

/// The score, or else what else is known of the move, and whether it matters enough to take room from the move.
fn note_on(ui: &Ui, game: &Replay, index: usize, reviewed: Option<Advantage>) -> (String, Color32, bool) {
    let muted = theme::palette(ui).muted;
    let turn = &game.sheet.turns[index];
    match (game.remark(index), reviewed.or(Advantage::of_turn(turn))) {
        (Some(remark), _) => (deed_title(remark.deed).into(), theme::deed(remark.deed), true),
        (None, Some(advantage)) => (advantage.to_string(), muted, true),
        _ if turn.book => (say!("arena-moves-book").into(), muted, false),
        _ if turn.ms > 0.0 => (wording::thinking_time(turn.ms), muted, false),
        _ => (String::new(), muted, false),
    }
}

/// The piece to draw, the counts to write behind it, and the same in words.
fn describe_captures(ui: &Ui, captures: Captures) -> (Option<Piece>, Vec<(String, Color32)>, Vec<String>) {
    let palette = theme::palette(ui);
    match captures {
        Captures::Pieces(pieces) => {
            let count = (pieces.len() > 1).then(|| (format!("×{}", pieces.len()), palette.muted));
            let words = (!pieces.is_empty()).then(|| say!("arena-moves-takes-pieces", count = pieces.len()));
            (pieces.first().copied(), Vec::from_iter(count), Vec::from_iter(words))
        }
        Captures::Stones { won, lost } => {
            let gain =
                (won > 0).then(|| ((format!("+{won}"), palette.good), say!("arena-moves-wins-stones", count = won)));
            let loss =
                (lost > 0).then(|| ((format!("−{lost}"), palette.bad), say!("arena-moves-loses-stones", count = lost)));
            let (counts, words) = gain.into_iter().chain(loss).unzip();
            (None, counts, words)
        }
    }
}

fn grade_as_fact(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => say!("arena-moves-is-inaccuracy"),
        Grade::Mistake => say!("arena-moves-is-mistake"),
        Grade::Blunder => say!("arena-moves-is-blunder"),
    }
}

/// With what a click on it means.
pub fn show(
    ui: &Ui,
    rect: Rect,
    id: NodeId,
    Sight { document, current, notation, review }: Sight<'_>,
) -> (Response, Wish) {
    let palette = theme::palette(ui);
    let painter = ui.painter();
    let replay = &document.game;
    let game = replay.sheet.game;
    let index = document.tree[id].turns - 1;
    let turn = &replay.sheet.turns[index];
    let reviewed = review.and_then(|review| review.turns.get(index));
    let grade = reviewed.and_then(|turn| turn.mistake.as_ref()).map(|mistake| mistake.grade);
    let own_marks = &document.tree[id].notes.marks;
    let is_marked = own_marks.iter().any(|mark| marks::OF_MOVES.contains(mark));
    let grade_mark = grade.filter(|_| !is_marked).map_or("", |grade| grade.mark());
    let offer = if turn.offers_draw { " (=)" } else { "" };
    let text = format!("{}{grade_mark}{}{offer}", document.text_of(id, notation), marks::signs(own_marks));
    let (note, note_colour, is_needed) = note_on(ui, replay, index, reviewed.and_then(|turn| turn.advantage));
    let captures = captures_between(replay.position(index), replay.position(index + 1));
    let (piece, counts, mut facts) = describe_captures(ui, captures);

    let label = &document.labels[id];
    facts.extend(grade.map(|grade| grade_as_fact(grade).into()));
    facts.extend(turn.offers_draw.then(|| say!("arena-moves-offers-draw").into()));
    facts.extend((!note.is_empty()).then(|| note.clone()));
    let gap = if goes_in_pairs(game) { " " } else { "  " };
    facts.insert(0, format!("{}{}{gap}{text}", label.number, label.dots(game)));
    let name = comma_list(facts);
    let response = move_button(ui, rect, id, id == current, &name);

    let small = |text: String, colour| painter.layout_no_wrap(text, FontId::proportional(NOTE_SIZE), colour);
    let mut left = rect.left() + PADDING;
    if !goes_in_pairs(game) {
        left += if label.number < 100 { 20.0 } else { 26.0 };
        let place = pos2(left - 6.0, rect.center().y);
        painter.text(place, Align2::RIGHT_CENTER, label.number, FontId::proportional(12.5), palette.muted);
    }
    let count_font = FontId::proportional(if piece.is_some() { NOTE_SIZE } else { MOVE_SIZE });
    let counts = Vec::from_iter(
        counts.into_iter().map(|(text, colour)| painter.layout_no_wrap(text, count_font.clone(), colour)),
    );
    let count_gap = if piece.is_some() { 0.0 } else { 6.0 };
    let captures_width =
        piece.map_or(0.0, |_| PIECE_SIZE + 2.0) + counts.iter().map(|count| count.size().x + count_gap).sum::<f32>();
    let colour = grade.map_or(palette.text, |grade| theme::grade(ui, grade));
    let mut galley = painter.layout_no_wrap(text.clone(), FontId::proportional(MOVE_SIZE), colour);
    let note = small(note, note_colour);
    let room = rect.right() - PADDING - left - captures_width;
    let note = Some(note).filter(|note| is_needed || galley.size().x + note.size().x + PADDING <= room);
    let room = room - note.as_ref().map_or(0.0, |note| note.size().x + 2.0);
    if galley.size().x > room {
        let size = (MOVE_SIZE * room / galley.size().x * 2.0).floor().max(12.0) / 2.0;
        galley = painter.layout_no_wrap(text, FontId::proportional(size), colour);
    }
    let centred = |left: f32, size: Vec2| pos2(left, rect.center().y - size.y / 2.0);
    let text_width = galley.size().x;
    painter.galley(centred(left, galley.size()), galley, colour);
    left += text_width;
    if let Some((piece, set)) = piece.zip(pieces_of(game)) {
        let place = Rect::from_min_size(centred(left + 2.0, Vec2::splat(PIECE_SIZE)), vec2(PIECE_SIZE, PIECE_SIZE));
        // A dark piece needs a ground of its own on a dark card.
        painter.circle_filled(place.center(), PIECE_SIZE / 2.0, theme::board::WOOD_LIGHT);
        artwork::paint(painter, place, 1.0, Id::unique(("taken", game.id(), piece)), || (set.draw)(piece));
        left = place.right();
    }
    for count in counts {
        let size = count.size();
        painter.galley(centred(left + count_gap, size), count, colour);
        left += count_gap + size.x;
    }
    if let Some(note) = note {
        painter.galley(centred(rect.right() - PADDING - note.size().x, note.size()), note, note_colour);
    }

    let hint = match turn.ms {
        _ if turn.book => format!("{name}\n{}", say!("arena-moves-played-in-opening")),
        0.0 => name,
        ms => format!("{name}\n{}", say!("arena-moves-played-after", time = wording::thinking_time(ms))),
    };
    (response.on_hover_text(hint), if grade.is_some() { Wish::SeeMistake(index) } else { Wish::Go(id) })
}
