//! Adjudication as fastchess counts.

use crate::games::{Ending, PerSide, Position, Reason};
use crate::protocols::Score;
use crate::referee::{Adjudication, DrawRule, Grounds, ResignRule, Scoresheet};

/// For how many single moves in a row the scores have said the same.
#[derive(Default)]
pub struct Streaks {
    level: u32,
    /// Whoever is ahead.
    lopsided: u32,
    losing: PerSide<u32>,
    /// All since the opening.
    plies: u32,
}

fn extend(streak: &mut u32, holds: bool) {
    *streak = if holds { *streak + 1 } else { 0 };
}

/// Whether the last move began the count of fifty anew, and how many whole moves the FEN has behind it.
fn counters(sheet: &Scoresheet, position: &dyn Position) -> (bool, u32) {
    let text = position.text();
    let mut numbers = text.split(' ').skip(4).map_while(|field| field.parse::<u32>().ok());
    match numbers.next().zip(numbers.next()) {
        Some((quiet_plies, number)) => (quiet_plies == 0, number.saturating_sub(1)),
        None => (position.as_board().is_some_and(|board| !board.was_quiet()), sheet.turns.len() as u32 / 2),
    }
}

impl Streaks {
    /// Called before each move. `follows_player` says that the last move was no book's.
    pub fn judge(
        &mut self,
        rules: &Adjudication,
        sheet: &Scoresheet,
        position: &dyn Position,
        follows_player: bool,
    ) -> Result<Option<Ending<Grounds>>, String> {
        let needs_counters = rules.tablebases.is_some() || rules.draw.is_some();
        let (has_progressed, moves) = if needs_counters { counters(sheet, position) } else { (false, 0) };
        if has_progressed && let Some(ending) = rules.by_tables(position)? {
            return Ok(Some(ending));
        }
        let Some(turn) = sheet.turns.last().filter(|_| follows_player) else { return Ok(None) };
        self.plies += 1;
        let own = turn.thought.as_ref().and_then(|thought| thought.score).map(|score| match score {
            Score::Centi(value) => i64::from(value),
            Score::Mate(moves) => i64::MAX * if moves < 0 { -1 } else { 1 },
        });
        if let Some(ResignRule { move_count, score, is_two_sided }) = rules.resign {
            extend(&mut self.lopsided, own.is_some_and(|own| own.abs() >= score.into()));
            extend(&mut self.losing[turn.side], own.is_some_and(|own| own <= -i64::from(score)));
            let length = if is_two_sided { self.lopsided / 2 } else { self.losing[turn.side] };
            if length >= move_count && own.is_some_and(|own| own < 0) {
                let player = sheet.names[turn.side].clone();
                let cause = Grounds::SawItselfBehind { player, score, moves: move_count };
                return Ok(Some(Ending::win(!turn.side, Reason::Adjudication, cause)));
            }
        }
        if let Some(DrawRule { move_number, move_count, score }) = rules.draw {
            if has_progressed {
                self.level = 0;
            }
            extend(&mut self.level, own.is_some_and(|own| own.abs() <= score.into()));
            if moves >= move_number && self.level / 2 >= move_count {
                return Ok(Some(Ending::draw(Reason::Adjudication, Grounds::ScoresLevel { score, moves: move_count })));
            }
        }
        let limit = rules.max_moves.filter(|&most| self.plies / 2 >= most);
        Ok(limit.map(|most| Ending::draw(Reason::Adjudication, Grounds::MoveLimit { moves: most })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Setup;
    use crate::protocols::Thought;
    use crate::referee::Turn;

    /// After how many single moves a game with these scores ends. It begins at move 30, with a pawn's move.
    fn length(rules: Adjudication, scores: &[i32]) -> Option<usize> {
        let setup = Setup { position: Some("4k1n1/8/8/8/8/8/4P3/4K1N1 w - - 9 30".into()), ..Setup::default() };
        let game = crate::games::find("chess").unwrap();
        let mut sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
        let mut position = sheet.start().unwrap();
        let mut streaks = Streaks::default();
        ["e3", "Nf6", "Nf3", "Ng8", "Ng1", "Nh6"].iter().zip(scores).find_map(|(action, &score)| {
            let thought = Some(Thought { score: Some(Score::Centi(score)), ..Thought::default() });
            sheet.turns.push(Turn { thought, ..Turn::new(position.side_to_move(), position.play(action).unwrap()) });
            streaks.judge(&rules, &sheet, &*position, true).unwrap().map(|_| sheet.turns.len())
        })
    }

    #[test]
    fn a_draw_goes_by_the_fens_move_number_and_a_pawns_move_begins_the_streak() {
        let draw = |move_number| Adjudication {
            draw: Some(DrawRule { move_number, move_count: 1, score: 10 }),
            ..Adjudication::default()
        };
        assert_eq!([30, 32, 33].map(|from| length(draw(from), &[0; 6])), [Some(2), Some(6), None]);
    }

    #[test]
    fn a_two_sided_resignation_waits_for_the_losers_move() {
        let resign = Some(ResignRule { move_count: 1, score: 500, is_two_sided: true });
        assert_eq!(length(Adjudication { resign, ..Adjudication::default() }, &[0, -500, 500, -500]), Some(4));
    }
}
