//! The window's first frame and its lists, on a large store and on a tenth of it.

use serde_json::json;

use super::figures::Figures;
use crate::cli::output;
use crate::competition::Fixture;
use crate::games::{self, GameResult, PerSide, Reason, Setup};
use crate::league::{Entrant, League, Settings};
use crate::players::Program;
use crate::players::script::Script;
use crate::referee::{Record, Scoresheet, Verdict};
use crate::store::{PackedGame, Store};
use crate::system::temporary::TemporaryFolder;

const BOTS: usize = 1000;
const GAMES_PER_BOT: usize = 1000;
/// How the games are spread: the most players and games in one league.
const SHAPES: [(&str, usize, usize); 3] =
    [("one field", BOTS, usize::MAX), ("one match", 2, usize::MAX), ("many leagues", 10, 1000)];

/// The games have results but no moves, which no list reads.
fn fill(store: &Store, bots: usize, most_players: usize, most_games: usize) -> anyhow::Result<()> {
    let game = games::ALL[0];
    let entrant = |number: usize| {
        Entrant::new(
            format!("Bot {number:04}"),
            Program::Script(Script::new(format!("// {number}\n{}", game.house_bots()[0].source))),
        )
    };
    let entrants: Vec<Entrant> = (0..bots).map(entrant).collect();
    entrants.iter().try_for_each(|entrant| store.adopt_entrant(game, entrant))?;
    let players = most_players.min(bots);
    let games = most_games.min(bots * GAMES_PER_BOT);
    for field in entrants.chunks(players).cycle().take(bots * GAMES_PER_BOT / games) {
        let settings = Settings {
            games_per_pair: (games / (players * (players - 1) / 2)) as u32,
            ..Settings::new("League", game)
        };
        let id = store.create_league(&League::new(settings, field.into())?, None)?;
        let pack = |Fixture { number, seats, .. }: Fixture| {
            let names = PerSide(seats.0.map(|seat| field[seat].name.clone()));
            let result =
                if number.wrapping_mul(0x9e37_79b1) >> 31 == 0 { GameResult::First } else { GameResult::Second };
            let verdict = Verdict { result, reason: Reason::Recorded, detail: "".into(), forfeit: None };
            PackedGame::new(
                id.game(number),
                seats,
                &Record::new(
                    Scoresheet { game, setup: Setup::default(), names, turns: Vec::new(), time: None },
                    verdict,
                ),
            )
        };
        store.commit_games(&store.plan(id)?.fixtures_from(1).map(pack).collect::<Vec<_>>())?;
        store.draw_next(id)?;
    }
    Ok(())
}

pub fn measure() -> anyhow::Result<Figures> {
    let mut figures = Vec::new();
    let mut rows = Vec::new();
    for (shape, most_players, most_games) in SHAPES {
        let homes = [TemporaryFolder::new("bench")?, TemporaryFolder::new("bench")?];
        for (home, bots) in homes.iter().zip([BOTS / 10, BOTS]) {
            fill(&Store::open(home.path())?, bots, most_players, most_games)?;
        }
        for (page, [tenth, whole]) in crate::ui::time_pages(homes.each_ref().map(TemporaryFolder::path))? {
            figures.push(json!({ "shape": shape, "page": page, "tenthMs": tenth, "wholeMs": whole }));
            rows.push([
                shape.into(),
                page.into(),
                format!("{tenth:.1}"),
                format!("{whole:.1}"),
                format!("{:.2}", whole / tenth),
            ]);
        }
    }
    Ok((
        json!({ "lists": figures }),
        output::columns(["Store", "Page", ">ms, a tenth", ">ms, a million games", ">Ratio"], rows),
    ))
}
