use std::sync::Arc;

use super::fuzz;
use crate::games::{self, Position};
use crate::protocols::driving::{Budget, Event, Search};
use crate::protocols::serving::{self, Answer, Course, Identity, Step, Steps};
use crate::protocols::{Protocol, Quirks};

const ENGINES: [&str; 5] = [
    "id name A\noption name Hash type spin default 1 min 1 max 9\noption name UCI_Variant type combo var xiangqi\nuciok\nreadyok\ninfo depth 2 multipv 1 score mate -3 nodes 5 pv h3e3\nbestmove h3e3 ponder h10g8",
    "option usemillisec type check default true\nucciok\ninfo depth 1 score 30 pv h2e2\nbestmove h2e2 draw\nnobestmove\nbestmove b0c2 resign",
    "feature ping=1 san=1 usermove=1 setboard=0 variants=\"normal,xiangqi\" option=\"A -spin 1 0 9\" option=\"B -combo *x /// y\" done=1\npong 1\n3 100002 10 99 e4 e5\n1. ... e2e4\nmove e2e4\nHint: e7e5\noffer draw\nIllegal move: x\n1-0 {mate}\nresign",
    "QHPLUGIN V1.3\nName\nLEVELS 2\n1 - easy\n2 - hard\nUNDO 1\nHINTS 0\nRULES 1\nBGTHINK 1\nTIMEOUT 1\nAbout\nENDINFO\nOK\nOK - fine\nH2-E2\nERROR - no\nABORTED",
    "name=\"A\"\nOK\nMESSAGE x\n7,7\nSUGGEST 1,1\n1,1\nSWAP\n1,2 3,4\nERROR x\nUNKNOWN",
];
const FRONT_ENDS: [&str; 5] = [
    "uci\nsetoption name Hash value 3\nisready\nucinewgame\nposition startpos moves e2e4\ngo wtime 10 btime 10 winc 1 binc 1 movestogo 2 depth 3 nodes 9 searchmoves e7e5\nstop\nposition fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\ngo ponder movetime 5\nponderhit",
    "ucci\nsetoption usemillisec true\nposition fen 3k5/9/9/1c7/9/9/9/9/R8/4K4 w - - 0 1 moves a1b1\nbanmoves b6a6\ngo draw time 9 increment 1 opptime 9 oppmovestogo 3\nponderhit draw\nquit",
    "xboard\nprotover 2\nnew\nvariant xiangqi\nlevel 40 2:30 1\nst 1\nsd 2\ntime 100\notim 9\nforce\nusermove h2e2\ne2e4\nundo\nremove\ngo\n?\nedit\n#\nKe1\nc\nKe8\n.\nwhite\nsetboard 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\nplayother\nping 1\ndraw\noption A=1\nresult 1-0 {x}",
    "LEVEL 3\nFEN 3k5/9/9/1c7/9/9/9/9/R8/4K4 w - - 0 1\nPLAY A1-B1\nBAN 1 B6-A6\nAI\nTIMEOUT\nUNDO\nLOAD 2 A1-B1 B6-A6\nHINTS\nABORT\nBGTHINK ON",
    "ABOUT\nSTART 15\nINFO rule 4\nINFO time_left 9\nBEGIN\nTURN 1,1\nTAKEBACK 1,1\nRESTART\nBOARD\n7,7,1\n8,8,2\nDONE\nSWAP2BOARD\n1,1\n2,2\n3,3\nDONE\nRECTSTART 5,5",
];

/// Each protocol with each game that it plays.
fn pairings() -> impl Iterator<Item = (Protocol, Course)> {
    let courses = || games::ALL.iter().filter_map(|&game| Course::new(game, game.rule_sets()[0], None).ok());
    let plays = |(protocol, course): &(Protocol, Course)| protocol.can_play(course.game);
    <Protocol as strum::VariantArray>::VARIANTS
        .iter()
        .flat_map(move |&protocol| courses().map(move |course| (protocol, course)))
        .filter(plays)
}

#[test]
fn fuzz_what_engines_say() {
    fuzz(&ENGINES, |text| {
        for (protocol, course) in pairings() {
            let start: Arc<dyn Position> = course.position().duplicate().into();
            let moves = Default::default();
            let banned = Default::default();
            let depth = Default::default();
            let nodes = Default::default();
            let mut search = Search {
                position: start.clone(),
                start,
                is_usual_start: true,
                moves,
                banned,
                draw_offered: false,
                move_cap: None,
                memory: None,
                budget: Budget::PerMove(100),
                depth,
                nodes,
            };
            let mut dialogue = protocol.dialogue(Quirks { rank_base: Some(text.len() as u8 % 2), ..Quirks::default() });
            let out = &mut Vec::new();
            let mut stage = 0;
            dialogue.greet(out);
            for line in text.lines().take(100) {
                match dialogue.hear(line, out) {
                    Event::Fault(fault) => assert!(fault.to_string().starts_with("it ")),
                    Event::Move { text, .. } => {
                        search = search.after(&text).unwrap_or(search);
                        dialogue.wait_for_opponent(search.clone(), out);
                        stage = 1;
                    }
                    _ => {}
                }
                while dialogue.awaited().is_none() && stage < 3 {
                    match stage {
                        0 => dialogue.new_game(&search, true, out),
                        1 => dialogue.prepare(search.clone(), out),
                        _ => dialogue.go(out),
                    }
                    stage += 1;
                }
            }
            dialogue.identity().options.iter().for_each(|option| drop(option.accept(&option.default)));
        }
    });
}

#[test]
fn fuzz_what_front_ends_say() {
    fuzz(&FRONT_ENDS, |text| {
        for (protocol, course) in pairings() {
            let mut server = serving::server(protocol, course);
            for line in text.lines().take(100) {
                let mut steps = Steps::default();
                server.hear(line, &mut steps);
                for step in std::mem::take(&mut steps.0) {
                    match step {
                        Step::Say(line) => assert!(!line.contains(char::is_control)),
                        Step::Introduce => server.introduce(Identity::new("Deep".into(), Vec::new()), &mut steps),
                        Step::Search(search)
                            if let Some(action) =
                                search.course.position().legal_actions().and_then(|mut legal| legal.pop()) =>
                        {
                            server
                                .answer(Answer::Move { action, expected_reply: None, offers_draw: false }, &mut steps);
                        }
                        _ => {}
                    }
                }
            }
        }
    });
}
