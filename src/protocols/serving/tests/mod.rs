//! Transcripts: a line goes in, and these steps come out. A step that is not a line stands in brackets.

mod qianhong;
mod ucci;
mod uci;
mod xboard;

use std::time::Duration;

use super::*;
use crate::games::{self, Side};
use crate::protocols::Thought;
use crate::protocols::{EngineOption, OptionKind, Score};

struct Talk {
    server: Box<dyn Server>,
    /// The last that was asked for.
    search: Option<Search>,
}

fn plays(action: &str) -> Answer {
    Answer::Move { action: action.into(), expected_reply: None, offers_draw: false }
}

fn option(name: &str, kind: OptionKind, default: &str) -> EngineOption {
    EngineOption { name: name.into(), kind, default: default.into() }
}

fn introduce(server: &mut dyn Server, steps: &mut Steps) {
    let options = vec![
        option("Hash", OptionKind::Spin { min: 1, max: 64 }, "16"),
        option("Ponder", OptionKind::Check, "false"),
        option("Play Style", OptionKind::Combo(vec!["calm".into(), "wild".into()]), "calm"),
        option("Clear", OptionKind::Button, ""),
    ];
    server.introduce(Identity::new("Deep".into(), options), steps);
}

impl Talk {
    fn new(protocol: Protocol, game: &str) -> Talk {
        let game = games::find(game).unwrap();
        Talk { server: server(protocol, Course::new(game, game.rule_sets()[0], None).unwrap()), search: None }
    }

    fn show(&mut self, act: impl FnOnce(&mut dyn Server, &mut Steps)) -> String {
        let mut steps = Steps::default();
        act(&mut *self.server, &mut steps);
        let shown = steps.0.into_iter().map(|step| match step {
            Step::Say(line) => line,
            Step::Introduce => self.show(introduce),
            Step::GetReady => "[ready]".into(),
            Step::SetOption(name, value) => format!("[{name}={}]", value.unwrap_or_default()),
            Step::Ponder(ponders) => format!("[ponder {ponders}]"),
            Step::Search(search) => format!("[search {}]", self.search.insert(*search).course.history().1.join(" ")),
            Step::Hurry => "[hurry]".into(),
            Step::Abandon => "[abandon]".into(),
            Step::OfferDraw => "[offer]".into(),
            Step::EndGame(result) => format!("[end {}]", result.map_or("*".into(), |result| result.to_string())),
            Step::Quit => "[quit]".into(),
        });
        shown.collect::<Vec<_>>().join("; ")
    }

    #[track_caller]
    fn offers(&mut self, options: Vec<EngineOption>, expected: &str) -> &mut Talk {
        let identity = Identity::new("Deep".into(), options);
        assert_matches(&self.show(|server, steps| server.introduce(identity, steps)), expected);
        self
    }

    /// `lines` are parted by `; `, as the steps are.
    #[track_caller]
    fn hears(&mut self, lines: &str, expected: &str) -> &mut Talk {
        let shown = self.show(|server, steps| lines.split("; ").for_each(|line| server.hear(line, steps)));
        assert_matches(&shown, expected);
        self
    }

    #[track_caller]
    fn answers(&mut self, answer: Answer, expected: &str) -> &mut Talk {
        assert_matches(&self.show(|server, steps| server.answer(answer, steps)), expected);
        self
    }

    #[track_caller]
    fn thinks(&mut self, score: Score, expected: &str) -> &mut Talk {
        let thought = Thought {
            score: Some(score),
            bound: None,
            depth: Some(3),
            nodes: Some(99),
            line: "a1a2 a7a6".into(),
            figures: None,
        };
        assert_matches(
            &self.show(|server, steps| server.report(&thought, Duration::from_millis(250), steps)),
            expected,
        );
        self
    }

    fn search(&self) -> &Search {
        self.search.as_ref().unwrap()
    }

    /// Milliseconds left, milliseconds of increment, and moves to go.
    fn clock(&self, side: Side) -> (u128, u128, Option<u32>) {
        let Allowance::Clocks(clocks) = self.search().time else { panic!("the search has no clocks") };
        (clocks[side].remaining.as_millis(), clocks[side].increment.as_millis(), clocks[side].moves_to_go)
    }
}

/// A `…` stands for any text.
#[track_caller]
fn assert_matches(shown: &str, expected: &str) {
    match expected.split_once('…') {
        Some((head, tail)) => {
            assert!(shown.starts_with(head) && shown.ends_with(tail), "{shown:?} is not {expected:?}")
        }
        None => assert_eq!(shown, expected),
    }
}

#[test]
fn no_command_with_any_argument_panics_or_breaks_a_line() {
    let commands = "position|position fen|position startpos moves|go|go wtime|go time|go depth|go searchmoves|stop|\
        setoption|setoption name|banmoves|level|level 1 1|st|time|sd|usermove|setboard|remove|edit|.|variant|egtpath|\
        LEVEL|FEN|PLAY|LOAD|BAN|UNDO|";
    let arguments = ["", "-1", "NaN", "inf", "99999999999999999999", "马二进三", "é1", "Kz9", "a\rb", "9/9 w", "0"];
    for &protocol in <Protocol as strum::VariantArray>::VARIANTS {
        let mut talk = Talk::new(protocol, "xiangqi");
        for (command, argument) in commands.split('|').flat_map(|command| arguments.map(|text| (command, text))) {
            let shown = talk.show(|server, steps| server.hear(&format!("{command} {argument}"), steps));
            assert!(!shown.contains(char::is_control), "{shown:?}");
        }
    }
}

#[test]
fn play_goes_on_past_a_repetition_that_the_front_end_allows() {
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ".repeat(2);
    Talk::new(Protocol::Uci, "chess").hears(&format!("position startpos moves {shuffle} e2e4; go"), "[search … e2e4]");
}
