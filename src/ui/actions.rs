//! The one place where commands take effect.

use std::path::{Path, PathBuf};

use eframe::egui::Context;

use super::app::App;
use super::command::Tab;
use super::{Command, theme};
use crate::analysis::check;
use crate::formats::{bot_guide, bot_source, league_file};
use crate::games::{Game, PerSide};
use crate::league::{League, Settings};
use crate::players::script::Script;
use crate::players::{Program, Watch};
use crate::store::{BotId, GameFilter, Store};

type Outcome = anyhow::Result<Vec<Command>>;

/// Enough for the table to settle, and few enough to end within a minute on two cores.
const DEMO_GAMES_PER_PAIR: u32 = 20;

impl App {
    pub(super) fn carry_out(&mut self, command: Command, context: &Context) {
        let backend = &self.backend;
        match command {
            Command::Show(tab) => self.tab = tab,
            Command::SetTheme(choice) => {
                context.set_theme(choice);
                backend.queue(move |store| {
                    Ok(store.set_preference(theme::PREFERENCE, theme::name(choice)).map(|()| vec![])?)
                });
            }
            Command::Inform(text) => self.notices.inform(text),
            Command::Complain(text) => self.notices.complain(text),
            Command::Confirm { question, verb, then } => self.notices.confirm(question, verb, *then),

            Command::PlayDemo(game) => backend.queue(move |store| {
                let house = store.bots()?.into_iter().filter(|bot| bot.house && bot.game == game).map(|bot| bot.id);
                let settings = Settings {
                    games_per_pair: DEMO_GAMES_PER_PAIR,
                    seed: new_seed(),
                    ..Settings::new("Demo league", game)
                };
                create_league(store, settings, &house.collect::<Vec<_>>())
            }),
            Command::PlayQuickMatch(game, PerSide([first, second])) => backend.queue(move |store| {
                let settings = Settings { seed: new_seed(), ..Settings::new("", game) };
                let league = League::single_game(settings, PerSide([store.entrant(first)?, store.entrant(second)?]))?;
                Ok(vec![Command::LeagueCreated(store.create_league(&league, None)?)])
            }),
            Command::StartLeague(settings, bots) => backend.queue(move |store| create_league(store, *settings, &bots)),
            Command::LeagueCreated(id) => {
                self.home.close_form();
                self.rankings.select(id);
                self.carry_out(Command::Resume(id), context);
                self.carry_out(Command::Watch(id), context);
            }
            Command::Resume(id) => self.runs.start(id, backend).set_paused(false),
            Command::SetPaused(id, paused) => self.runs.get(id).iter().for_each(|run| run.set_paused(paused)),
            Command::Stop(id) => self.runs.get(id).iter().for_each(|run| run.stop()),
            Command::RunEnded(id, error) => {
                self.runs.forget(id);
                error.into_iter().for_each(|error| self.notices.complain(format!("The league has stopped: {error}")));
            }
            Command::DeleteLeague(id) => {
                self.rankings.forget(id);
                backend.spawn(move |store| Ok(store.delete_league(id).map(|()| vec![])?));
            }
            Command::Watch(id) => {
                self.arena.follow(id, self.runs.get(id).cloned());
                self.tab = Tab::Arena;
            }
            Command::ShowTable(id) => {
                self.rankings.select(id);
                self.tab = Tab::Rankings;
            }

            Command::Replay(id) => {
                backend.queue(move |store| Ok(vec![Command::GameLoaded(id, store.game(id)?.1.into())]))
            }
            Command::ReplayFirst(league) => backend.queue(move |store| {
                let first = store.games_matching(league, GameFilter::default(), 0..1)?;
                Ok(first.iter().map(|game| Command::Replay(game.id())).collect())
            }),
            Command::GameLoaded(id, record) => match self.arena.replay(id, *record) {
                Ok(()) => self.tab = Tab::Arena,
                Err(error) => self.notices.complain(format!("Game {} cannot be shown: {error}", id.0)),
            },

            Command::ChooseLeagueFile => {
                let (game, dialog) = (self.library.game, rfd::FileDialog::new().add_filter("League files", &["toml"]));
                backend.spawn(move |_| Ok(vec![Command::OpenFiles(game, dialog.pick_file().into_iter().collect())]));
            }
            Command::ChooseBotFiles(game) => {
                let dialog = rfd::FileDialog::new().add_filter("Bots", &["js", "mjs", "md", "txt"]);
                backend.spawn(move |_| Ok(vec![Command::OpenFiles(game, dialog.pick_files().unwrap_or_default())]));
            }
            Command::OpenFiles(game, paths) => backend.spawn(move |store| Ok(open_files(store, game, &paths))),
            Command::SaveBot { game, name, program } => {
                backend
                    .queue(move |store| Ok(vec![Command::BotSaved(store.add_bot(game, &name, &program, None)?.bot)]));
            }
            Command::BotSaved(bot) => {
                self.library.show_saved(bot);
                self.tab = Tab::Bots;
                self.carry_out(Command::CheckBot(bot), context);
            }
            Command::CheckBot(bot) => {
                self.library.checking.insert(bot);
                backend.spawn(move |store| {
                    let complaint = check_bot(store, bot).err().map(|error| Command::Complain(error.to_string()));
                    Ok(complaint.into_iter().chain([Command::CheckEnded(bot)]).collect())
                });
            }
            Command::CheckEnded(bot) => drop(self.library.checking.remove(&bot)),
            Command::RemoveBot(bot) => backend.queue(move |store| Ok(store.remove_bot(bot).map(|()| vec![])?)),
            Command::CopyGuide(game) => {
                context.copy_text(bot_guide::for_game(game));
                self.notices.inform(
                    "The guide is on the clipboard. Give it to a language model, and paste its answer here.".into(),
                );
            }
        }
    }
}

/// Short enough to type into `sim --seed`.
pub(super) fn new_seed() -> u64 {
    u64::from(jiff::Timestamp::now().subsec_microsecond().unsigned_abs())
}

fn create_league(store: &Store, settings: Settings, bots: &[BotId]) -> Outcome {
    let entrants = bots.iter().map(|&bot| store.entrant(bot)).collect::<Result<_, _>>()?;
    Ok(vec![Command::LeagueCreated(store.create_league(&League::new(settings, entrants)?, None)?)])
}

/// One bad file does not keep the others out.
fn open_files(store: &Store, game: &'static dyn Game, paths: &[PathBuf]) -> Vec<Command> {
    paths
        .iter()
        .map(|path| open_file(store, game, path).unwrap_or_else(|error| Command::Complain(error.to_string())))
        .collect()
}

fn open_file(store: &Store, game: &'static dyn Game, path: &Path) -> anyhow::Result<Command> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        let league = league_file::read(path, &|game, name| store.library_entrant(game, name))?;
        return Ok(Command::LeagueCreated(store.enter_league_file(&league, path, false)?));
    }
    let program = Program::Script(Script::new(bot_source::read(path)?));
    Ok(Command::BotSaved(store.add_bot(game, &bot_source::name_from(path), &program, Some(path))?.bot))
}

fn check_bot(store: &Store, id: BotId) -> anyhow::Result<()> {
    let (bot, program) = store.snapshot(|| crate::store::Result::Ok((store.bot(id)?, store.entrant(id)?.program)))?;
    Ok(store.save_report(id, bot.version, &check::check(bot.game, &program, &Watch::default())?)?)
}
