//! The players' own scores, depths and thinking times over a game. A click goes to that move.

use eframe::egui::{Color32, RichText, Ui};
use egui_plot::{HLine, Line, LineStyle, Points, VLine};

use crate::analysis::advantage::Advantage;
use crate::games::{Input, Side};
use crate::referee::Turn;
use crate::system::language;
use crate::ui::theme;
use crate::ui::views::axes::{FEWEST_TURNS, fixed_plot};
use crate::ui::views::{Intent, Moment};

/// A larger lead is drawn as this one, so that the rest of the game stays readable.
const LARGEST_LEAD: f32 = 10.0;
/// Some engines tell of a mate by a score beyond this.
const MATE_SCORE: f32 = 90.0;
/// In moves of a side: with fewer, each gets a dot.
const FEW_POINTS: usize = 12;

/// One number of a turn, and the same in words.
type Reading = (f64, String);

struct Graph {
    title: String,
    read: fn(&Turn) -> Option<Reading>,
    /// What its axis shows at least.
    range: [f64; 2],
}

fn score(turn: &Turn) -> Option<Reading> {
    let advantage = Advantage::of_turn(turn)?;
    let lead = match advantage {
        Advantage::Score(lead) => lead,
        _ => (2.0 * advantage.share(Side::First) - 1.0) * LARGEST_LEAD,
    };
    let text = match lead {
        MATE_SCORE.. => say!("view-graph-won").into(),
        _ if lead <= -MATE_SCORE => say!("view-graph-lost").into(),
        _ => advantage.to_string(),
    };
    Some((lead.clamp(-LARGEST_LEAD, LARGEST_LEAD).into(), text))
}

fn depth(turn: &Turn) -> Option<Reading> {
    turn.thought.as_ref()?.depth.map(|depth| (depth.into(), depth.to_string()))
}

fn seconds(turn: &Turn) -> Option<Reading> {
    Some((turn.ms / 1000.0, language::number(format!("{:.2}", turn.ms / 1000.0))))
}

fn milliseconds(turn: &Turn) -> Option<Reading> {
    Some((turn.ms, language::number(format!("{:.1}", turn.ms))))
}

fn colour_of(ui: &Ui, side: Side) -> Color32 {
    theme::palette(ui).series[side as usize]
}

/// A graph of which no turn has a number is left out.
pub fn show(ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
    let sheet = &moment.replay.sheet;
    let time = if sheet.turns.iter().any(|turn| turn.ms >= 1000.0) {
        Graph { title: say!("view-graph-seconds").into(), read: seconds, range: [0.0, 1.0] }
    } else {
        Graph { title: say!("view-graph-milliseconds").into(), read: milliseconds, range: [0.0, 1.0] }
    };
    let graphs = [
        Graph {
            title: say!("view-graph-score", side = sheet.game.side_name(Side::First)),
            read: score,
            range: [-1.0, 1.0],
        },
        Graph { title: say!("view-graph-depth").into(), read: depth, range: [0.0, 4.0] },
        time,
    ];
    if !sheet.turns.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(say!("view-graphs-legend")).small().weak());
            for (side, dash) in Side::BOTH.into_iter().zip(["—", "-\u{a0}-"]) {
                let name = format!("{dash}\u{a0}{}", sheet.game.side_name(side));
                ui.label(RichText::new(name).small().color(colour_of(ui, side)));
            }
        });
    }
    let filled = graphs.iter().filter(|graph| sheet.turns.iter().any(|turn| (graph.read)(turn).is_some()));
    filled.fold(None, |intent, graph| graph.show(ui, moment).or(intent))
}

impl Graph {
    /// The title, and each side's last number up to the position on show.
    fn show_heading(&self, ui: &mut Ui, moment: Moment<'_>) {
        ui.horizontal(|ui| {
            ui.label(RichText::new(&self.title).small().weak());
            for side in Side::BOTH {
                if let Some((_, text)) = moment.turns_of(side).next_back().and_then(self.read) {
                    ui.label(RichText::new(text).small().color(colour_of(ui, side)));
                }
            }
        });
    }

    /// Its axis counts as the move list does: a move of each side together, but each placed stone alone.
    fn show(&self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.show_heading(ui, moment);
        let palette = theme::palette(ui);
        let turns = &moment.replay.sheet.turns;
        let turns_a_move = if moment.replay.sheet.game.abilities().input == Input::PlaceStone { 1.0 } else { 2.0 };
        let lines = Side::BOTH.map(|side| {
            let own = turns.iter().zip(1..).filter(|(turn, _)| turn.side == side);
            let points =
                own.filter_map(|(turn, number)| Some([f64::from(number) / turns_a_move, (self.read)(turn)?.0]));
            (side, colour_of(ui, side), Vec::from_iter(points))
        });
        let plot = fixed_plot(&self.title).height(theme::SMALL_PLOT_HEIGHT).show_x(false).show_y(false);
        let plot = plot.include_x(0.0).include_x(turns.len().max(FEWEST_TURNS) as f64 / turns_a_move);
        let plot = plot.include_y(self.range[0]).include_y(self.range[1]);
        let mut clicked = None;
        ui.name_inputs(&self.title, |ui| {
            plot.show(ui, |plot| {
                plot.hline(HLine::new("", 0.0).color(palette.line));
                plot.vline(VLine::new("", moment.reached() as f64 / turns_a_move).color(palette.muted));
                for (side, colour, points) in lines {
                    if points.len() < FEW_POINTS {
                        plot.points(Points::new("", points.clone()).color(colour).radius(2.0));
                    }
                    let style = if side == Side::First { LineStyle::Solid } else { LineStyle::dashed_dense() };
                    plot.line(Line::new("", points).color(colour).width(1.5).style(style));
                }
                clicked = plot.pointer_coordinate().filter(|_| plot.response().clicked());
            });
        });
        clicked.map(|point| Intent::Seek((turns_a_move * point.x).round()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Played;
    use crate::protocols::{Score, Thought};

    #[test]
    fn a_mate_lies_at_the_edge_and_never_reads_as_a_score() {
        let read = |side, given| {
            let thought = Some(Thought { score: Some(given), ..Thought::default() });
            score(&Turn { thought, ..Turn::new(side, Played { action: String::new(), effect: None }) }).unwrap()
        };
        assert_eq!(read(Side::Second, Score::Mate(3)), (-10.0, "-M3".into()));
        assert_eq!(read(Side::First, Score::Centi(9999)), (10.0, "+M1".into()));
        assert_eq!(read(Side::Second, Score::Centi(20_000)), (-10.0, "lost".into()));
        assert_eq!(read(Side::Second, Score::Centi(50)), (-0.5, "-0.5".into()));
    }
}
