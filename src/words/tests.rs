use crate::analysis::check::{CheckReport, Finding, Observation, Severity, TrialRole};
use crate::formats::game_files::termination;
use crate::games::{self, BoardCause, GameCause, GameResult, PerSide, Position, Reason, Setup, Side, to_json_text};
use crate::league::{Entrant, League, Settings};
use crate::players::script::Script;
use crate::players::{Breach, Fault, FaultCause, ForbiddenDeed, Program, ProgramFault, ScriptFault};
use crate::protocols::driving::{ProtocolFault, Quote};
use crate::referee::{Explanation, Grounds, Record, Scoresheet, Verdict};
use crate::store::{PackedGame, Store};

fn after(game: &str, start: Option<&str>, moves: &str) -> Box<dyn Position> {
    let setup = Setup { position: start.map(String::from), ..Setup::default() };
    let mut position = games::find(game).unwrap().start(&setup).unwrap();
    for action in moves.split_whitespace() {
        position.play(action).unwrap();
    }
    position
}

fn won(grounds: Grounds) -> Explanation {
    Explanation::Won { winner: "Ada".into(), grounds }
}

fn won_on_the_board(game: &str, start: Option<&str>, moves: &str) -> Explanation {
    won(Grounds::Rules(after(game, start, moves).ending().unwrap().cause))
}

fn forfeited(fault: impl Into<Fault>) -> Explanation {
    Explanation::Forfeited { player: "Bo".into(), turn: Some(2), fault: Box::new(fault.into()), unable_to_mate: None }
}

fn refused(game: &str, action: &str) -> Explanation {
    forfeited(after(game, None, "").play(action).unwrap_err())
}

fn record(reason: Reason, detail: Explanation) -> Record {
    let game = games::find("chess").unwrap();
    let names = PerSide(["Ada", "Bo"].map(String::from));
    let sheet = Scoresheet { game, setup: Setup::default(), names, turns: Vec::new(), time: None };
    Record::new(sheet, Verdict { result: GameResult::Draw, reason, detail, forfeit: None })
}

/// From a game's row, from its record, and in the JSON of a list.
fn assert_survive_the_store(cases: &[(Explanation, &str)]) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let entrants = ["Ada", "Bo"].map(|name| Entrant::new(name.into(), Program::Script(Script::new(name))));
    let league = League::new(Settings::new("Friday", games::ALL[0]), entrants.into()).unwrap();
    let league = store.create_league(&league, None).unwrap();
    for (number, (explanation, sentence)) in (1..).zip(cases) {
        let id = league.game(number);
        let written = record(Reason::Recorded, explanation.clone());
        store.commit_games(&[PackedGame::new(id, PerSide([0, 1]), &written)]).unwrap();
        let (row, read) = store.game(id).unwrap();
        assert_eq!(&read.verdict.detail, explanation);
        assert_eq!(serde_json::from_str::<Record>(&to_json_text(&written)).unwrap(), written);
        assert_eq!(read.verdict.detail.to_string(), *sentence);
        assert_eq!(serde_json::json!(row.line)["detail"], *sentence);
    }
}

#[test]
fn a_verdict_of_each_kind_survives_the_store_as_a_value_and_gives_its_sentence() {
    let late = Fault { line: Some(7), ..Fault::new(FaultCause::PastTimeLimit { ms: 50 }) };
    let unable_to_mate = Some("Ada".into());
    assert_survive_the_store(&[
        (won_on_the_board("chess", None, "f3 e5 g4 Qh4"), "Ada wins: White is checkmated."),
        (won_on_the_board("checkers", Some("B:W15:B11"), "11x18"), "Ada wins: White has no piece left."),
        (won_on_the_board("xiangqi", Some("3k5/R8/9/9/9/9/9/9/9/1R2K4 w"), "b0b9"), "Ada wins: Black is checkmated."),
        (won_on_the_board("gomoku", None, "a1 a2 b1 b2 c1 c2 d1 d2 e1"), "Ada wins: Black has a row from a1 to e1."),
        (
            won(Grounds::Rules(games::alkkagi::Cause::NoStonesLeft(Side::Second).into())),
            "Ada wins: B has no stones left.",
        ),
        (won(Grounds::Resigned { player: "Bo".into() }), "Ada wins: Bo resigned."),
        (
            won(Grounds::SawItselfBehind { player: "Bo".into(), score: 550, moves: 3 }),
            "Ada wins: Bo has seen itself 5.50 or more behind for 3 moves.",
        ),
        (Explanation::Drawn(Grounds::Agreement), "Drawn: the players agreed to it."),
        (refused("chess", "a1a5"), "Bo forfeits on turn 2: a1a5 is illegal: the rook on a1 cannot move there."),
        (refused("gomoku", "?"), "Bo forfeits on turn 2: \"?\" is not a move: a move is written like h8."),
        (
            refused("alkkagi", r#"{"stoneId":"A1","angle":0,"power":1.7}"#),
            "Bo forfeits on turn 2: power is 1.7, outside 0 to 1.6.",
        ),
        (forfeited(ScriptFault::Threw("Error: a\nb".into())), "Bo forfeits on turn 2: it threw Error: a b."),
        (
            forfeited(ProgramFault::Exited { code: 3, last_words: Some("oops".into()) }),
            "Bo forfeits on turn 2: it exited with status 3, after writing \"oops\".",
        ),
        (
            forfeited(ProtocolFault::ErrorForMove(Quote("ERROR".into()))),
            "Bo forfeits on turn 2: it answered \"ERROR\" in place of a move.",
        ),
        (
            forfeited(Breach::ForbiddenCall { deed: ForbiddenDeed::StartProcess, name: "fork".into() }),
            "Bo forfeits on turn 2: it tried to start a process (fork).",
        ),
        (
            Explanation::Forfeited { player: "Bo".into(), turn: None, fault: late.into(), unable_to_mate },
            "Bo forfeits before its first turn: it went past its time limit of 50 ms (near line 7). \
             It is a draw, since Ada lacks the pieces to give mate.",
        ),
        (Explanation::Ruled { winner: None, note: "fire".into() }, "Drawn by the arbiter's ruling: fire"),
        (Explanation::Recorded { result: GameResult::Unknown, winner: None }, "The record gives no result."),
    ]);
}

#[test]
fn a_sentence_of_format_1_is_shown_unchanged() {
    let sentences = ["Ada wins: in words that no cause has.", "{\"won\": 1} wins: \"B\" resigned.", "drawn", ""];
    assert_survive_the_store(&sentences.map(|sentence| (sentence.into(), sentence)));
    let report = r#"{"findings":[{"severity":"fault","line":3,"message":"`eval` is banned"}]}"#;
    let report: CheckReport = serde_json::from_str(report).unwrap();
    assert_eq!(report.findings[0].message.to_string(), "`eval` is banned");
}

#[test]
fn a_finding_is_stored_as_its_values() {
    let role = TrialRole { game: games::find("chess").unwrap(), side: Side::Second, ponders: false };
    let explanation = forfeited(Fault { line: Some(4), ..ScriptFault::OverflowedStack.into() });
    let message = Observation::ForfeitedTrial { role, explanation, console: Vec::new() };
    let finding = Finding { line: Some(4), ..Finding::new(Severity::Fault, message) };
    let stored = to_json_text(&finding);
    assert!(stored.contains(r#""cause":{"script":"overflowed-stack"}"#) && !stored.contains(' '), "{stored}");
    assert_eq!(serde_json::from_str::<Finding>(&stored).unwrap(), finding);
    assert_eq!(
        finding.message.to_string(),
        "in a trial game as Black, it forfeits on turn 2: it overflowed its stack, as endless recursion does"
    );
}

#[test]
fn the_termination_of_a_match_game_follows_its_cause_and_not_the_name_of_a_player() {
    let said = |reason, grounds| termination(&record(reason, Explanation::Drawn(grounds)));
    let repeated = |times| Grounds::Rules(GameCause::Board(BoardCause::Repetition { times }));
    assert_eq!(said(Reason::Adjudication, Grounds::TrustedClaim { player: "Syzygy".into() }), "Draw by adjudication");
    assert_eq!(said(Reason::Adjudication, Grounds::Tablebases { is_won: false }), "Draw by adjudication: SyzygyTB");
    assert_eq!(said(Reason::Repetition, repeated(3)), "Draw by 3-fold repetition");
    assert_eq!(said(Reason::Repetition, repeated(4)), "Draw by repetition");
    let old = record(Reason::Repetition, "Drawn: the same position has stood 3 times.".into());
    assert_eq!(termination(&old), "Draw by 3-fold repetition");
}
