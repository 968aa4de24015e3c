//! Ends a game early, by the engines' scores, its length or a tablebase.

use serde::{Deserialize, Serialize};

use super::{Grounds, Scoresheet, TableVerdicts, Tablebases, probe_tablebases};
use crate::games::{Ending, PerSide, Position, Reason};
use crate::protocols::{Score, Thought};

/// This is a stored format. Moves are counted for each side, and scores are in hundredths of a pawn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Adjudication {
    pub draw: Option<DrawRule>,
    pub resign: Option<ResignRule>,
    pub max_moves: Option<u32>,
    pub tablebases: Option<Tablebases>,
    #[serde(skip_serializing_if = "TableVerdicts::are_all")]
    pub table_verdicts: TableVerdicts,
    /// Whether a forfeit is a draw when the opponent could never have won.
    pub needs_mating_material: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawRule {
    /// Not before this move.
    pub move_number: u32,
    pub move_count: u32,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResignRule {
    pub move_count: u32,
    pub score: i32,
    /// Whether the winner must think so too.
    pub is_two_sided: bool,
}

/// For how many moves in a row the scores have said the same.
#[derive(Default)]
pub struct Streaks {
    level: u32,
    losing: PerSide<u32>,
    winning: PerSide<u32>,
}

impl Adjudication {
    pub(super) fn by_tables(&self, position: &dyn Position) -> Result<Option<Ending<Grounds>>, String> {
        let ending = self.tablebases.as_ref().map(|tables| probe_tablebases(tables, position)).transpose()?;
        Ok(ending.flatten().filter(|ending| self.table_verdicts.include(ending.result)))
    }

    /// Called once after each move of a player. An error is the arena's.
    pub fn judge(
        &self,
        streaks: &mut Streaks,
        sheet: &Scoresheet,
        position: &dyn Position,
    ) -> Result<Option<Ending<Grounds>>, String> {
        let Some(turn) = sheet.turns.last() else { return Ok(None) };
        if let Some(ending) = self.by_tables(position)? {
            return Ok(Some(ending));
        }
        let side = turn.side;
        let moves = sheet.turns.len() as u32 / 2;
        let score = turn.thought.as_ref().and_then(Thought::exact_score).map(|score| match score {
            Score::Centi(value) => value.max(-i32::MAX),
            Score::Mate(moves) => {
                if moves > 0 {
                    i32::MAX
                } else {
                    -i32::MAX
                }
            }
        });
        let extend = |streak: &mut u32, holds: &dyn Fn(i32) -> bool| {
            *streak = if score.is_some_and(holds) { *streak + 1 } else { 0 }
        };
        if let Some(ResignRule { move_count, score, is_two_sided }) = self.resign {
            extend(&mut streaks.losing[side], &|own| own <= -score);
            extend(&mut streaks.winning[side], &|own| own >= score);
            if streaks.losing[side] >= move_count && (!is_two_sided || streaks.winning[!side] >= move_count) {
                let cause = Grounds::SawItselfBehind { player: sheet.names[side].clone(), score, moves: move_count };
                return Ok(Some(Ending::win(!side, Reason::Adjudication, cause)));
            }
        }
        if let Some(DrawRule { move_number, move_count, score }) = self.draw {
            let was_quiet = position.as_board().is_none_or(|board| board.was_quiet());
            extend(&mut streaks.level, &|own| own.abs() <= score && was_quiet);
            if moves >= move_number && streaks.level >= 2 * move_count {
                let cause = Grounds::ScoresLevel { score, moves: move_count };
                return Ok(Some(Ending::draw(Reason::Adjudication, cause)));
            }
        }
        let limit = self.max_moves.filter(|&most| moves >= most);
        Ok(limit.map(|most| Ending::draw(Reason::Adjudication, Grounds::MoveLimit { moves: most })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GameResult, Setup};
    use crate::referee::Turn;

    /// After how many single moves, and how, a game of knights' moves with these scores ends.
    fn ruling(rules: Adjudication, scores: &[i32]) -> Option<(usize, GameResult)> {
        let game = crate::games::find("chess").unwrap();
        let mut sheet =
            Scoresheet { game, setup: Setup::default(), names: PerSide::default(), turns: Vec::new(), time: None };
        let mut position = sheet.start().unwrap();
        let mut streaks = Streaks::default();
        ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().zip(scores).find_map(|(action, &score)| {
            let thought = Some(Thought { score: Some(Score::Centi(score)), ..Thought::default() });
            sheet.turns.push(Turn { thought, ..Turn::new(position.side_to_move(), position.play(action).unwrap()) });
            rules.judge(&mut streaks, &sheet, &*position).unwrap().map(|ending| (sheet.turns.len(), ending.result))
        })
    }

    #[test]
    fn a_streak_of_scores_ends_the_game_and_a_break_in_it_does_not() {
        let resign = |is_two_sided| Adjudication {
            resign: Some(ResignRule { move_count: 2, score: 500, is_two_sided }),
            ..Adjudication::default()
        };
        let scores = [0, -500, 0, -499, 0, -600, 700, -700, 700, -700];
        assert_eq!(
            [false, true].map(|both| ruling(resign(both), &scores)),
            [Some((8, GameResult::First)), Some((10, GameResult::First))]
        );
        let draw = |move_number| Adjudication {
            draw: Some(DrawRule { move_number, move_count: 2, score: 10 }),
            ..Adjudication::default()
        };
        let scores = [0, 0, 0, 11, -10, 10, 0, 0, 0, 0];
        assert_eq!([0, 5, 6].map(|from| ruling(draw(from), &scores).map(|ended| ended.0)), [Some(8), Some(10), None]);
        assert_eq!(
            ruling(Adjudication { max_moves: Some(3), ..Adjudication::default() }, &scores),
            Some((6, GameResult::Draw))
        );
    }
}
