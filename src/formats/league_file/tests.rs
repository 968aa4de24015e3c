use std::path::Path;

use super::document::Mistake;
use super::*;
use crate::competition::Format;
use crate::games::Game;
use crate::league::{Entrant, League};
use crate::players::script::Script;
use crate::players::{Program, TimeControl};

const PLAYERS: &str = "[[players]]\nbot = \"One\"\n[[players]]\nbot = \"Two\"\n";

fn any_bot(_: &'static dyn Game, name: &str, _: Option<u32>) -> Result<Entrant, String> {
    Ok(Entrant::new(name.into(), Program::Script(Script::new(""))))
}

fn read_text(text: &str) -> Result<League, Mistake> {
    Draft::parse(text, Path::new("Friday.toml"), &any_bot)?.league(Vec::new(), &[])
}

#[test]
fn every_preset_makes_a_league() {
    for preset in PRESETS {
        let league = read_text(&format!("preset = \"{}\"\n{PLAYERS}", preset.name)).unwrap();
        assert_eq!(league.settings().game, preset.settings().game);
    }
}

#[test]
fn keys_override_the_preset_and_the_file_names_the_league() {
    let text = format!("move_time_ms = 50\npreset = \"Bot-Brawl\"\nformat = \"GAUNTLET\"\n{PLAYERS}");
    let settings = read_text(&text).unwrap().settings().clone();
    assert_eq!((settings.time, settings.format), (TimeControl::PerMove { ms: 50 }, Format::Gauntlet));
    assert_eq!((settings.name.as_str(), settings.simulate, settings.max_turns), ("Friday", false, Some(200)));
}

#[test]
fn a_mistake_is_refused_with_its_line_and_the_way_out() {
    for (above, below, line, message) in [
        ("games_per_par = 4", "", 2, "did you mean \"games_per_pair\"?"),
        ("threads = 4", "", 2, "did you mean \"concurrency\"?"),
        ("Seed = 4", "", 2, "did you mean \"seed\"?"),
        ("format = \"round-robbin\"", "", 2, "did you mean \"round-robin\"?"),
        ("seed = \"4\"", "", 2, "without quotes"),
        ("stone_count = 16", "", 2, "from 1 to 15"),
        ("games_per_pair = 0", "", 2, "from 1 to"),
        ("time_control = \"fast\"", "", 2, "is no time control"),
        ("time_control = \"1\"\nmove_time_ms = 5", "", 3, "not both"),
        ("name = “Friday”", "", 2, "straight quotes"),
        ("name = Friday night # weekly", "", 2, "write \"Friday night\""),
        ("simulate = False", "", 2, "`false`"),
        ("seed\u{a0}= 4", "", 2, "type a plain space"),
        ("```toml", "", 2, "Markdown fence"),
        ("points = { wins = 3 }", "", 2, "did you mean \"win\"?"),
        ("", "seed = 3", 7, "move it above the first [[players]]"),
        ("", "[[players]]\nscirpt = \"a.js\"", 8, "did you mean \"script\"?"),
        ("", "[[players]]\nscript = \"nowhere.js\"", 8, "cannot read nowhere.js"),
        ("", "[[players]]\nscript = \"C:\\Users\\a.js\"", 8, "Windows path"),
        ("", "[[players]]\nname = \"Three\"", 7, "needs a script"),
        ("", "[[players]]\nbot = \"one\"", 7, "two players are called"),
        ("", "runtime = \"deno\"", 7, "quickjs, node"),
    ] {
        let mistake = read_text(&format!("game = \"alkkagi\"\n{above}\n{PLAYERS}{below}")).unwrap_err();
        assert!(mistake.line == Some(line) && mistake.message.contains(message), "{above}{below}: {mistake:?}");
    }
}

#[test]
fn fuzz_league_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("league.toml");
    let presets = PRESETS.iter().map(|preset| format!("{}{PLAYERS}", preset.text));
    std::fs::write(folder.path().join("a.js"), "").unwrap();
    let own = [
        "game = 'chess'\nformat = 'swiss'\nrounds = 3\nseed = 4\npoints = { win = 3 }\nopening_plies = 2\nopenings = ['4k3/8/8/8/8/8/4P3/4K3 w - -']\n\
         draw = { move_number = 1, move_count = 2, score = 3 }\nresign = { move_count = 1, score = 5 }\nmax_moves = 9\n",
        "game = 'checkers'\n[host]\nwelcome = 'Hi'\ndeadline = '14 March 2026 8:30 pm'\nprizes = ['A cake']\ncode = 'ab cd'\nfolder = '.'\n",
        "preset = 'bot-brawl'\nformat = 'knockout'\nseeds = 2\ntie_break_games = 2\nstone_count = 3\ndivisions = 2\ntests = { places = [1, 2], games = 2 }\n",
        "game = 'xiangqi'\nformat = 'gauntlet'\nseeds = 1\ngames_per_pair = 4\nrepetitions = 3\nsprt = { elo0 = 0, elo1 = 5, alpha = 0.1, model = 'bayesian' }\n",
    ];
    let players = "[[players]]\nscript = 'a.js'\nauthor = 'A'\n[[players]]\ncommand = 'a.js -x'\nname = 'E'\nprotocol = 'uci'\ndepth = 2\noptions = { Hash = 1 }\n";
    crate::fuzzing::fuzz(&Vec::from_iter(presets.chain(own.map(|settings| format!("{settings}{players}")))), |text| {
        std::fs::write(&path, text).unwrap();
        match read(&path, &any_bot).and_then(|draft| draft.complete(Vec::new(), &[], false)) {
            Ok(Contents::Club(club)) => drop(club.seasons[0].course(&club.rules, &mut |_| None)),
            Ok(Contents::League(league)) => assert!(league.settings().games_for(league.entrants().len()) > 0),
            Err(error) => assert!(error.to_string().contains("league.toml")),
        }
    });
}

#[test]
fn a_night_needs_no_players_and_a_league_does() {
    let text = "game = 'chess'\n[host]\nwelcome = '''\nHello\n'''\ndeadline = 2026-03-14T20:30:00Z\nladder = true\n\
                approval = true\nsuspense = true\nopen = false\nprizes = ['A cake', 100]\ncode = 2468";
    let draft = Draft::parse(text, Path::new("Friday.toml"), &any_bot).unwrap();
    let host = draft.night(Vec::new(), &[]).unwrap().host;
    let rules = crate::league::night::NightRules {
        welcome: "Hello".into(),
        deadline: Some(1_773_520_200),
        takes_entries: false,
        needs_approval: true,
        has_ladder: true,
        has_suspense: true,
        prizes: vec!["A cake".into(), "100".into()],
        folder: None,
    };
    assert_eq!((host.rules, host.code.as_deref()), (rules, Some("2468")));
    assert!(read_text(text).unwrap_err().message.contains("ringside host"));
    assert!(read_text(&format!("{text}\n{PLAYERS}")).is_ok());
}

#[test]
fn a_mistake_in_a_night_is_refused_with_its_line() {
    for (text, line, message) in [
        ("ladder = true", 2, "move it below a line [host]"),
        ("host = true", 2, "a table"),
        ("divisions = 2\n[host]", 2, "no divisions"),
        ("[host]\nseed = 3", 3, "move it above [host]"),
        ("[host]\nprices = []", 3, "did you mean \"prizes\"?"),
        ("[host]\nladder = 'yes'", 3, "true or false"),
        ("[host]\ndeadline = 'Friday'", 3, "is no deadline"),
        ("[host]\ndeadline = '03/04/2026'", 3, "the day or the month"),
        ("[host]\ncode = 'ab1'", 3, "4 to 20 letters"),
        ("[host]\ncode = 'a#b&c=d'", 3, "4 to 20 letters"),
        ("[host]\nfolder = 'nowhere'", 3, "there is no folder"),
        (&format!("[host]\nwelcome = '{}'", "x".repeat(4001)), 3, "4000 characters"),
        (&format!("[host]\nprizes = ['{}']", "x".repeat(201)), 3, "200 characters"),
        (&format!("[host]\nprizes = [{}]", "'x',".repeat(51)), 3, "50 prizes"),
        ("[host]\n[[players]]\nbot = 'One'\nname = ''", 3, "cannot be empty"),
    ] {
        let draft = Draft::parse(&format!("game = 'alkkagi'\n{text}"), Path::new("Friday.toml"), &any_bot);
        let mistake = draft.and_then(|draft| draft.night(Vec::new(), &[])).unwrap_err();
        assert!(mistake.line == Some(line) && mistake.message.contains(message), "{text}: {mistake:?}");
    }
}
