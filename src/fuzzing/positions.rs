use super::fuzz;
use crate::games::{self, Setup, Side};

/// A position on the first line, and moves on the others. What is accepted must also be safe to use.
pub fn fuzz_game(id: &str, seeds: &[&str]) {
    let game = games::find(id).unwrap();
    fuzz(seeds, |text| {
        let mut lines = text.lines();
        let Ok(mut position) = game.start(&Setup {
            position: lines.next().filter(|line| !line.is_empty()).map(Into::into),
            ..Setup::default()
        }) else {
            return;
        };
        for action in lines.take(20) {
            position.describe(action);
            let legal = position.legal_actions().unwrap_or_default();
            if position.ending().is_some() {
                break;
            }
            if position.play(action).is_err() && !legal.is_empty() {
                let action = &legal[action.len() % legal.len()];
                for notation in game.record_style().map_or(&[][..], |style| style.notations) {
                    position.label(action, Some(notation));
                }
                position.play(action).unwrap();
            }
        }
        let again = game.start(&Setup { position: Some(position.text()), ..Setup::default() });
        assert!(again.is_ok() || position.ending().is_some(), "{} does not read back", position.text());
        position.bot_state(Side::First);
    });
}

#[test]
fn fuzz_chess() {
    fuzz_game(
        "chess",
        &[
            "\ne4\ne7e5\nNf3\nNb8-c6\nBb5!?\na6\nO-O\nPd5\nexd5 e.p.",
            "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9\ne5d6\n0-0\nbxa8=Q+\nRfxa8",
        ],
    );
}

#[test]
fn fuzz_xiangqi() {
    fuzz_game(
        "xiangqi",
        &[
            "\n炮二平五\n馬８進７\nH2+3\nR9.8\ni0h0\nB7-E7\n兵七进一",
            "3k5/4P4/4P4/1c2P4/9/9/9/R8/R8/4K4 w - - 7 30\n前车平二\nb6a6\n中兵平六\n+R=9\na6b6\n-P+1\nd9d8",
        ],
    );
}

#[test]
fn fuzz_checkers() {
    fuzz_game(
        "checkers",
        &[
            "\n11-15\n22-18\n15x22\n25-18",
            "xxxxxx.xxx.x......o.o.oox.oooooo,O\n29-22",
            "W:W24,K31,25-28:B1,K10,19\n24x15x6\n1x10",
        ],
    );
}

#[test]
fn fuzz_alkkagi() {
    fuzz_game(
        "alkkagi",
        &[
            r#"[{"id":"A1","owner":"A","x":30,"y":50},{"id":"B1","owner":"B","x":70,"y":50},{"id":"B2","owner":"B","x":9,"y":5}]
{"stoneId":"A1","angle":0,"power":0.9}
{"stoneId":"B2","angle":-270.5,"power":1.6}"#,
        ],
    );
}

#[test]
fn fuzz_what_a_bot_gives_to_simulate() {
    let seed = |game: &&dyn games::Game| {
        let start = game.start(&Setup::default()).unwrap();
        let action = start.legal_actions().map_or(r#"{"stoneId":"A1","angle":0,"power":1}"#.into(), |legal| {
            game.action_to_json(&legal[0]).to_string()
        });
        format!("{}\n{action}", start.bot_state(Side::First))
    };
    fuzz(&games::ALL.iter().map(seed).collect::<Vec<_>>(), |text| {
        let (state, action) = text.split_once('\n').unwrap_or((text, ""));
        games::ALL.iter().for_each(|game| drop(game.simulate(Side::First, state, action)));
    });
}

#[test]
fn fuzz_marks() {
    let starts = Vec::from_iter(games::ALL.iter().map(|game| game.start(&Setup::default()).unwrap()));
    let seeds = ["@point 3 4.5 red\n@line e2 e4 #00ff80\n@circle 11 2", "@text h8 two words\n@value depth -1.5e3"];
    fuzz(&seeds, |text| {
        for start in &starts {
            for reading in crate::referee::marks::read(&[text.to_owned()], &**start) {
                assert!(reading.mark.is_ok() || reading.mark.is_err_and(|wrong| !wrong.to_string().is_empty()));
            }
        }
    });
}
