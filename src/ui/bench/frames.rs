//! How late the window's frames are while a league has every core.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::Context;
use strum::VariantArray;

use super::draw_frame;
use crate::games::{self, Game};
use crate::league::{League, Settings};
use crate::store::{LeagueId, Store};
use crate::system::language::Language;
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::command::Tab;

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES_A_TAB: usize = 60;

/// Of the game's house bots, and longer than the measurement.
fn endless_league(store: &Store, game: &'static dyn Game) -> anyhow::Result<LeagueId> {
    let house = store.bots()?.into_iter().filter(|bot| bot.house && bot.game == game);
    let entrants = house.map(|bot| store.entrant(bot.id)).collect::<Result<_, _>>()?;
    let mut settings = Settings { games_per_pair: 10_000, ..Settings::new("bench", game) };
    settings.use_default_openings();
    Ok(store.create_league(&League::new(settings, entrants)?, None)?)
}

/// In milliseconds from when it was due, so a wait for a core counts.
fn time_next_frame(context: &Context, app: &mut App, due: &mut Instant) -> f64 {
    *due = (*due + FRAME).max(Instant::now());
    std::thread::sleep(due.saturating_duration_since(Instant::now()));
    draw_frame(context, app);
    due.elapsed().as_secs_f64() * 1000.0
}

/// For each tab, the times of its frames in all games.
pub fn time_frames(home: &Path) -> anyhow::Result<Vec<(String, Vec<f64>)>> {
    let mut times: Vec<_> =
        Tab::VARIANTS.iter().map(|tab| (Language::english().speak(|| tab.title()).to_owned(), Vec::new())).collect();
    for &game in games::ALL {
        let store = Store::open(home)?;
        let league = endless_league(&store, game)?;
        let context = Context::default();
        let mut app = App::new(&context, store);
        draw_frame(&context, &mut app);
        app.carry_out(Command::LeagueCreated(league), &context);
        let mut due = Instant::now();
        for (&tab, (_, times)) in Tab::VARIANTS.iter().zip(&mut times) {
            app.carry_out(Command::Show(tab), &context);
            times.extend((0..FRAMES_A_TAB).map(|_| time_next_frame(&context, &mut app, &mut due)));
        }
        anyhow::ensure!(app.runs.get(league).is_some(), "the league of {} stopped", game.title());
    }
    Ok(times)
}
