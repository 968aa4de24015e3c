//! The first three places, on steps.

use eframe::egui::{Align, CornerRadius, Rect, Ui, vec2};

use super::writing::{scale, take_row, write};
use crate::competition::Standing;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::wall::text;
use crate::ui::wording;

/// By place, in shares of the room's height.
const HEIGHTS: [f32; 3] = [0.62, 0.47, 0.35];
const NAMES_ON_A_STEP: usize = 4;

/// The players of each place up to the third, best first. Two who share first place leave no second.
pub fn steps(standings: &[Standing]) -> Vec<&[Standing]> {
    let placed = standings.iter().take_while(|row| row.rank <= HEIGHTS.len() && !row.has_withdrawn).count();
    standings[..placed].chunk_by(|one, other| one.rank == other.rank).collect()
}

pub fn show(ui: &mut Ui, space: Rect, steps: &[&[Standing]], names: &[String]) {
    let width = space.width() / steps.len().max(2) as f32;
    let mut row = Rect::from_center_size(space.center(), vec2(width * steps.len() as f32, space.height()));
    // The winner stands in the middle.
    for step in [1, 0, 2].into_iter().filter_map(|index| steps.get(index)) {
        show_step(ui, text::take_left(&mut row, width).shrink2(vec2(GAP / 3.0, 0.0)), step, names);
    }
}

fn show_step(ui: &mut Ui, mut space: Rect, players: &[Standing], names: &[String]) {
    let Some(&Standing { rank, points, .. }) = players.first() else { return };
    let palette = theme::palette(ui);
    let (fill, ink) = if rank == 1 { (palette.accent, palette.on_accent) } else { (palette.raised, palette.text) };
    let height = space.height() * HEIGHTS[rank - 1];
    let mut block = text::take_bottom(&mut space, height);
    ui.painter().rect_filled(block, CornerRadius { nw: 14, ne: 14, sw: 3, se: 3 }, fill);
    write(
        ui,
        take_row(ui, &mut block, sizes::HEADLINE * 2.1),
        Align::Center,
        rank.to_string(),
        sizes::HEADLINE * 1.6,
        ink,
    );
    // In a knockout, a place is shared by players of unequal points.
    if players.iter().all(|player| player.points == points) {
        let score = wording::points(points);
        let score = if points > 0.0 && points <= 1.0 {
            say!("projector-points-up-to-one", score)
        } else {
            say!("projector-points", score)
        };
        write(ui, take_row(ui, &mut block, sizes::TEXT * 1.4), Align::Center, score, sizes::TEXT, ink);
    }

    let named = if players.len() > NAMES_ON_A_STEP { NAMES_ON_A_STEP - 1 } else { players.len() };
    let mut lines: Vec<String> = players[..named].iter().map(|player| names[player.seat].clone()).collect();
    lines.extend((named < players.len()).then(|| say!("projector-and-more", count = players.len() - named)));
    let size = if lines.len() > 2 { sizes::TEXT } else { sizes::NAME };
    text::take_bottom(&mut space, GAP * scale(ui) / 2.0);
    for line in lines.into_iter().rev() {
        write(ui, text::take_bottom(&mut space, size * 1.35 * scale(ui)), Align::Center, line, size, palette.text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::{Crosstable, Points, Tally, rank};
    use crate::games::PerSide;

    /// The places on the podium, each with its seats, of players with these numbers of wins.
    fn podium(wins: &[u32], withdrawn: Option<usize>) -> Vec<(usize, Vec<usize>)> {
        let mut results = Crosstable::new(wins.len());
        for (seat, &wins) in wins.iter().enumerate() {
            results.add(PerSide([seat, (seat + 1) % results.players()]), Tally { wins, draws: 0, losses: 0 });
            results.careers[seat].has_withdrawn = withdrawn == Some(seat);
        }
        let standings = rank(&results, Points::default(), &[]);
        steps(&standings).iter().map(|step| (step[0].rank, step.iter().map(|row| row.seat).collect())).collect()
    }

    #[test]
    fn equal_players_share_a_step_and_one_who_has_withdrawn_has_none() {
        assert_eq!(podium(&[1, 4, 3, 2], None), [(1, vec![1]), (2, vec![2]), (3, vec![3])]);
        assert_eq!(podium(&[4, 4, 3, 3, 1], None), [(1, vec![0, 1]), (3, vec![2, 3])]);
        assert_eq!(podium(&[2, 2, 2, 2], None), [(1, vec![0, 1, 2, 3])]);
        assert_eq!(podium(&[9, 1, 2], Some(0)), [(1, vec![2]), (2, vec![1])]);
    }
}
