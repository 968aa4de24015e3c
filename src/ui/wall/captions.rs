//! What is written beside a board that is only watched.

use std::time::Duration;

use crate::games::{Input, PerSide, Side};
use crate::players::TimeControl;
use crate::referee::Verdict;
use crate::ui::arena::Replay;
use crate::ui::arena::naming::move_number;
use crate::ui::views::Moment;
use crate::ui::wording;

/// A shorter thought would only make its figure flicker.
const NOTICEABLE_THOUGHT: Duration = Duration::from_millis(200);

/// With its number in the move list, such as "2… Nc6".
pub fn move_name(replay: &Replay, turn: usize, notation: Option<&str>) -> String {
    let label = match notation {
        Some(_) => replay.position(turn).label(&replay.sheet.turns[turn].action, notation),
        None => replay.labels[turn].clone(),
    };
    let is_reply =
        replay.sheet.game.abilities().input == Input::MovePiece && replay.sheet.turns[turn].side == Side::Second;
    format!("{}{} {label}", move_number(replay, turn), if is_reply { "…" } else { "." })
}

/// The time left on a clock for the whole game, or else the time of the last move. `running` is how long the player
/// has thought, if it is thinking now.
pub fn clock(moment: Moment<'_>, side: Side, running: Option<Duration>) -> Option<String> {
    let last = moment.turns_of(side).rfind(|turn| !turn.book);
    if let TimeControl::Game { base_ms, .. } = moment.replay.sheet.time?[side] {
        let left = last.and_then(|turn| turn.ms_left).unwrap_or(base_ms);
        return Some(wording::clock(left.saturating_sub(running.unwrap_or_default().as_millis() as u64)));
    }
    let running = running.filter(|&time| time >= NOTICEABLE_THOUGHT).map(|time| time.as_secs_f64() * 1000.0);
    running.or(last.map(|turn| turn.ms)).map(wording::thinking_time)
}

pub fn outcome(verdict: &Verdict, names: &PerSide<String>) -> String {
    verdict.result.winner().map_or(say!("wall-drawn").into(), |side| say!("wall-wins", winner = names[side]))
}

pub fn outcome_with_reason(verdict: &Verdict, names: &PerSide<String>) -> String {
    let reason = verdict.reason.title();
    match verdict.result.winner() {
        Some(side) => say!("wall-wins-because", winner = names[side], reason),
        None => say!("wall-drawn-because", reason),
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::games;
    use crate::referee::{Scoresheet, Turn};

    /// Each side has a minute, and each move takes two seconds.
    pub fn opening() -> Scoresheet {
        let game = games::find("chess").unwrap();
        let mut position = game.start(&Default::default()).unwrap();
        let turns = ["e2e4", "e7e5", "g1f3", "b8c6"].into_iter().zip([58, 58, 56, 56]).map(|(action, left)| Turn {
            ms: 2000.0,
            ms_left: Some(left * 1000),
            ..Turn::new(position.side_to_move(), position.play(action).unwrap())
        });
        let time = Some(PerSide([TimeControl::Game { moves: None, base_ms: 60_000, increment_ms: 0 }; 2]));
        Scoresheet { game, setup: Default::default(), names: PerSide::default(), turns: turns.collect(), time }
    }

    #[test]
    fn moves_are_numbered_as_players_number_them() {
        let replay = Replay::new(Replay::UNSTORED, opening()).unwrap();
        assert_eq!(
            Vec::from_iter((0..4).map(|turn| move_name(&replay, turn, None))),
            ["1. e4", "1… e5", "2. Nf3", "2… Nc6"]
        );

        let mut sheet = opening();
        sheet.setup.position = Some("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 17".into());
        sheet.turns.remove(0);
        let replay = Replay::new(Replay::UNSTORED, sheet).unwrap();
        assert_eq!(Vec::from_iter((0..2).map(|turn| move_name(&replay, turn, None))), ["17… e5", "18. Nf3"]);
    }

    #[test]
    fn a_move_is_written_in_the_chosen_notation() {
        let sheet = Scoresheet { game: games::find("xiangqi").unwrap(), turns: Vec::new(), ..opening() };
        let replay = Replay::new(Replay::UNSTORED, sheet).unwrap().branch(0, "h2e2").unwrap();
        assert_eq!([None, Some("Chinese")].map(|notation| move_name(&replay, 0, notation)), ["1. h2e2", "1. 炮二平五"]);
    }

    #[test]
    fn a_games_clock_counts_down_and_a_moves_counts_up() {
        let read = |sheet, at, seconds: Option<u64>| {
            let replay = Replay::new(Replay::UNSTORED, sheet).unwrap();
            clock(Moment::at(&replay, at), Side::Second, seconds.map(Duration::from_secs)).unwrap()
        };
        assert_eq!(read(opening(), 1.0, None), "1:00");
        assert_eq!(read(opening(), 3.0, Some(5)), "0:53");
        assert_eq!(read(opening(), 3.0, Some(99)), "0:00.0");
        let by_the_move = Scoresheet { time: Some(PerSide([TimeControl::PerMove { ms: 9000 }; 2])), ..opening() };
        assert_eq!(read(by_the_move.clone(), 3.0, None), "2.0 s");
        assert_eq!(read(by_the_move, 3.0, Some(5)), "5.0 s");
    }
}
