//! One game outside any run, at a table like any other.

use super::Control;
use super::messages::TableMessage;
use super::table::{NoResult, Occupant, Pairing, Table};
use crate::games::PerSide;
use crate::players::PlayerPool;
use crate::referee::{Conditions, Record, Turn};
use crate::store::GameId;

pub struct Friendly<'a> {
    /// What its live game is known by.
    pub id: GameId,
    pub conditions: Conditions,
    pub names: PerSide<String>,
    /// The turns to play on from. Without any, it begins with the opening of its conditions.
    pub turns: Vec<Turn>,
    pub occupants: PerSide<Occupant<'a>>,
}

/// After a fault of the arena's it goes on from its last turn, as a new live game, since a person cannot be asked to
/// play the same moves again. The live game gets its verdict once `keep` has had the record.
pub fn play_friendly<E: From<NoResult>>(
    game: Friendly<'_>,
    control: &Control,
    keep: impl FnOnce(&Record) -> Result<(), E>,
) -> Result<(), E> {
    let Friendly { id, conditions, names, turns, mut occupants } = game;
    control.begin(0, 1, 1);
    control.load().want(1, conditions.clock);
    let report = |message| {
        if let TableMessage::Replaying(_, why) = message {
            tracing::warn!("a game outside any run goes on after a fault: {why}");
        }
        Some(())
    };
    let table = Table { index: 0, control, waiter: control.waiter.clone(), report: &report };
    let mut pool = PlayerPool::default();
    let played = table.persist(id.number(), &mut 0, || {
        let so_far = control.live_games().pop().map(|live| live.turns_after(0));
        let earlier = Some(so_far.as_deref().unwrap_or(&turns)).filter(|turns| !turns.is_empty());
        table.play(Pairing { id, conditions: &conditions, names: names.clone(), earlier }, &mut occupants, &mut pool)
    })?;
    keep(&played.record)?;
    if let Some(live) = played.live {
        live.conclude(played.record.verdict);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;
    use std::time::Instant;

    use super::*;
    use crate::games::{self, GameResult, Setup};
    use crate::players::process::Process;
    use crate::players::{Failure, Limits, Player, Program, Reply, Request, Seating, TimeControl, Timed, Waiter};

    /// Gives these moves. At `fault` the arena fails, and at `panic` it panics.
    struct Scripted(VecDeque<&'static str>);

    impl Timed for Scripted {
        fn process(&mut self) -> Option<&mut Process> {
            None
        }
    }

    impl Player for Scripted {
        fn adopt(&mut self, _: &Program) -> bool {
            false
        }

        fn begin(&mut self, _: &Seating<'_>, _: &Waiter) -> Result<(), Failure> {
            Ok(())
        }

        fn prepare(&mut self, _: &Request<'_>, _: &Waiter) -> Result<(), Failure> {
            Ok(())
        }

        fn go(&mut self) {}

        fn listen(&mut self, _: Instant) -> Result<Option<Reply>, Failure> {
            match self.0.pop_front().unwrap() {
                "fault" => {
                    Err(Failure::Arena(crate::players::ArenaFault::BadInput("no process could be started".into())))
                }
                "panic" => panic!("a panic for the test"),
                action => Ok(Some(Reply::Action { action: action.into(), offers_draw: false })),
            }
        }

        fn take_log(&mut self) -> Vec<String> {
            Vec::new()
        }

        fn finish(&mut self, _: Option<GameResult>) {}
    }

    fn play(black: &[&'static str], control: &Control) -> Result<(), NoResult> {
        let untimed = Limits { time: TimeControl::Unlimited, ..Limits::default() };
        let conditions = Conditions::new(games::find("chess").unwrap(), Setup::default(), PerSide([untimed; 2]));
        let person = |moves: &[&'static str]| Occupant::Person(Some(Box::new(Scripted(moves.to_vec().into()))));
        let occupants = PerSide([person(&["f2f3", "g2g4"]), person(black)]);
        play_friendly(
            Friendly { id: GameId(0), conditions, names: PerSide::default(), turns: Vec::new(), occupants },
            control,
            |_| Ok(()),
        )
    }

    #[test]
    fn a_persons_game_goes_on_from_its_last_turn_after_a_fault_of_the_arenas() {
        let control = Control::watched();
        play(&["fault", "e7e5", "fault", "d8h4"], &control).unwrap();
        let live = control.live_games().pop().unwrap();
        assert_eq!(
            Vec::from_iter(live.turns_after(0).into_iter().map(|turn| turn.action)),
            ["f2f3", "e7e5", "g2g4", "d8h4"]
        );
        assert_eq!(live.verdict().unwrap().result, GameResult::Second);
    }

    #[test]
    fn a_persons_game_ends_without_a_verdict_after_four_faults_or_a_panic() {
        let controls = [Control::watched(), Control::watched()];
        assert!(matches!(play(&["fault"; 4], &controls[0]), Err(NoResult::Faults(_))));
        assert!(matches!(play(&["panic"], &controls[1]), Err(NoResult::Panicked(_))));
        for live in controls.map(|control| control.live_games().pop().unwrap()) {
            assert!(live.is_abandoned() && live.verdict().is_none());
        }
    }
}
