use std::sync::atomic::Ordering;

use super::*;
use crate::games::{self, PerSide, Setup};
use crate::players::Program;
use crate::players::script::Script;

fn sheet(game: &str, position: Option<&str>, moves: &str) -> Scoresheet {
    let game = games::find(game).unwrap();
    let setup = Setup { position: position.map(Into::into), ..Setup::default() };
    let mut position = game.start(&setup).unwrap();
    let turns =
        moves.split_whitespace().map(|action| Turn::new(position.side_to_move(), position.play(action).unwrap()));
    Scoresheet { game, setup, names: PerSide::default(), turns: turns.collect(), time: None }
}

fn at_end<'a>(sheet: &'a Scoresheet, position: &'a dyn Position) -> Question<'a> {
    Question { sheet, turns: sheet.turns.len(), position }
}

fn bot(body: &str) -> Judge {
    let program = Program::Script(Script::new(format!("export function decide({{ state }}) {{ {body} }}")));
    Judge::player(Entrant::new("Bot".into(), program), 5000)
}

#[test]
fn scores_are_the_first_sides_and_a_finished_game_has_its_result() {
    let sheet = sheet("chess", None, "f3 e5 g4");
    let mut position = sheet.end().unwrap();
    let mut judge = Judge::built_in();
    let waiter = Waiter::default();
    let mate = Line { advantage: Some(Advantage::Win { side: Side::Second, moves: 1 }), actions: vec!["d8h4".into()] };
    assert_eq!(Some(glance(&*position)), mate.advantage);
    assert_eq!(judge.weigh(at_end(&sheet, &*position), "Qh4#", Effort::Quick, &waiter).unwrap(), mate);
    assert_eq!(judge.opinion(at_end(&sheet, &*position), Effort::Quick, &waiter).unwrap().lines, [mate]);
    assert!(judge.weigh(at_end(&sheet, &*position), "e5e3", Effort::Quick, &waiter).is_err());

    position.play("d8h4").unwrap();
    let over = Line { advantage: Some(Advantage::Win { side: Side::Second, moves: 0 }), actions: Vec::new() };
    assert_eq!(judge.opinion(at_end(&sheet, &*position), Effort::Deep, &waiter).unwrap().lines, [over]);
}

#[test]
fn analysis_goes_deeper_until_it_is_cancelled() {
    let sheet = sheet("checkers", None, "");
    let position = sheet.end().unwrap();
    let waiter = Waiter::default();
    let mut seen = Vec::new();
    let mut report = |opinion: Opinion| {
        seen.push((opinion.depth, opinion.lines.len()));
        waiter.signals.cancelled.store(seen.len() == 3, Ordering::Relaxed);
    };
    let mut judge = Judge::built_in();
    judge.analyse(at_end(&sheet, &*position), 4, &waiter, &mut report).unwrap();
    assert_eq!(seen, [(Some(1), 4), (Some(2), 4), (Some(3), 4)]);
    let refused = judge.opinion(at_end(&sheet, &*position), Effort::Deep, &waiter).unwrap_err();
    assert_eq!(refused.downcast_ref(), Some(&Interruption::Cancelled));
}

#[test]
fn a_line_of_alkkagi_is_a_shot_and_its_reply_and_is_worth_the_lead_after_them() {
    let stones = r#"[{"id":"A1","owner":"A","x":80,"y":50},{"id":"A2","owner":"A","x":40,"y":30},
        {"id":"B1","owner":"B","x":92,"y":50},{"id":"B2","owner":"B","x":20,"y":80},{"id":"B3","owner":"B","x":9,"y":9}]"#;
    let sheet = sheet("alkkagi", Some(stones), "");
    let position = sheet.end().unwrap();
    assert_eq!(glance(&*position), Advantage::Stones(-1.0));
    let mut last = Opinion::default();
    Judge::built_in().analyse(at_end(&sheet, &*position), 2, &Waiter::default(), &mut |deeper| last = deeper).unwrap();
    assert!(last.lines.len() == 2 && last.lines[0].actions != last.lines[1].actions);
    for line in &last.lines {
        let mut after = position.duplicate();
        line.actions.iter().for_each(|action| assert_eq!(&after.play(action).unwrap().action, action));
        assert!(after.ending().is_some() || (line.actions.len(), line.advantage) == (2, Some(glance(&*after))));
    }
}

#[test]
fn a_bot_judges_by_the_score_that_it_logs() {
    let sheet = sheet("checkers", None, "11-15");
    let position = sheet.end().unwrap();
    let question = at_end(&sheet, &*position);
    let waiter = Waiter::default();
    let mut judge = bot("console.log('@value score', state.turn + 0.5); return { move: state.legalMoves[0] };");
    let opinion = judge.opinion(question, Effort::Quick, &waiter).unwrap();
    assert_eq!(opinion.lines[0].advantage, Some(Advantage::Score(-1.5)));
    assert_eq!(opinion.best(), Some(&*position.legal_actions().unwrap()[0]));
    // It may be asked from any thread.
    let weigh = || judge.weigh(question, "24-20", Effort::Quick, &waiter).unwrap();
    let line = std::thread::scope(|scope| scope.spawn(weigh).join().unwrap());
    assert_eq!((line.advantage, &*line.actions[0], line.actions.len()), (Some(Advantage::Score(2.5)), "24-20", 2));
}

#[test]
fn a_bot_without_a_score_names_the_move_and_the_built_in_search_weighs_it() {
    let sheet = sheet("gomoku", None, "h8 a1 i8 a3 j8");
    let position = sheet.end().unwrap();
    let mut judge = bot("return { move: state.legalMoves[0] };");
    let mut last = Opinion::default();
    judge.analyse(at_end(&sheet, &*position), 2, &Waiter::default(), &mut |deeper| last = deeper).unwrap();
    assert_eq!(
        (last.best(), last.lines[0].advantage),
        (Some("b1"), Some(Advantage::Win { side: Side::First, moves: 2 }))
    );
    assert!(["g8", "k8"].contains(&&*last.lines[1].actions[0]), "{last:?}");
}

#[test]
fn a_judge_that_forfeits_says_why() {
    let sheet = sheet("xiangqi", None, "");
    let position = sheet.end().unwrap();
    let failed = bot("throw new Error('oops');").opinion(at_end(&sheet, &*position), Effort::Quick, &Waiter::default());
    assert!(failed.unwrap_err().downcast::<NoMove>().unwrap().to_string().contains("oops"));
}
