//! The one place where commands take effect.

use eframe::egui::{Context, ViewportCommand};

use super::app::App;
use super::bots::EntryTable;
use super::command::Change;
use super::command::Tab;
use super::people::commands::PeopleCommand;
use super::projector::{self, Projector};
use super::workbench::{ShownGame, WorkbenchCommand};
use super::{Command, files, language_menu, theme};
use crate::desk;
use crate::desk::people::Pick;
use crate::formats::{bot_guide, openings};
use crate::games::Game;
use crate::league::{Club, Settings, Terms};
use crate::players::{Program, Waiter, engine};
use crate::store::{Filed, GameFilter, Store};

type Outcome = anyhow::Result<Vec<Command>>;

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
            Command::SetLanguage(choice) => language_menu::choose(choice, backend, context),
            Command::Inform(text) => self.notices.inform(text),
            Command::Complain(text) => self.notices.complain(text),
            Command::ShowProgress(progress) => self.notices.progress = progress,
            Command::Confirm { question, verb, then } => self.notices.confirm(question, verb, *then),

            Command::PlayDemo(game) => backend.queue(move |store| {
                Ok(vec![Command::LeagueCreated(desk::create_demo(store, game, desk::new_seed())?)])
            }),
            Command::PlayQuickMatch(settings, bots) => backend.queue(move |store| {
                Ok(vec![Command::LeagueCreated(desk::create_quick_match(store, *settings, bots)?)])
            }),
            Command::NewLeague { preset, game, bots } => {
                self.home.open_form(preset, game, bots);
                self.tab = Tab::Home;
            }
            Command::StartLeague(settings, picks, divisions) => {
                backend.queue(move |store| create_league(store, *settings, picks, divisions))
            }
            Command::Compete(change) => self.compete(change),
            Command::ChooseOpenings(game, setup) => backend.spawn(move |_| {
                let Some(path) = rfd::FileDialog::new().pick_file() else { return Ok(vec![]) };
                let name = path.file_name().unwrap_or_default().display().to_string();
                Ok(vec![Command::OpeningsRead(
                    game,
                    name,
                    openings::distinct(openings::read(
                        &path,
                        game,
                        &crate::games::Setup { seed: desk::new_seed(), ..setup },
                        openings::USUAL_PLIES,
                    )?),
                )])
            }),
            Command::OpeningsRead(game, name, openings) => self.home.set_openings(game, name, openings),
            Command::LeagueCreated(id) => {
                self.home.close_form();
                self.rankings.select(id);
                self.carry_out(Command::Resume(id), context);
                self.carry_out(Command::Watch(id), context);
                self.backend.read(move |store| {
                    let is_awaited = store.league_row(id).is_ok_and(|league| league.awaited > 0);
                    Ok(Vec::from_iter(is_awaited.then(|| Command::from(PeopleCommand::ShowPairings(id)))))
                });
            }
            Command::Resume(id) => self.runs.resume(id),
            Command::AgreeAndResume(id, commands) => {
                backend.queue(move |store| Ok(store.agree(id, &commands).map(|()| vec![Command::Resume(id)])?))
            }
            Command::SetPaused(id, paused) => self.runs.set_paused(id, paused),
            Command::Stop(id) => {
                self.rankings.pairings.plays_on.remove(&id);
                self.runs.stop(id);
            }
            Command::RunFailed(id, why) => {
                let complaint = Command::Complain(say!("notice-league-stopped", why));
                backend.queue(move |store| Ok(vec![files::ask_about_league(store, id).unwrap_or(complaint)]));
            }
            Command::DeleteLeague(id) => {
                self.rankings.forget(id);
                backend.spawn(move |store| Ok(store.delete_league(id).map(|()| vec![])?));
            }
            Command::Watch(id) => {
                self.arena.follow(id, self.runs.get(id));
                self.tab = Tab::Arena;
            }
            Command::ShowTable(id) => self.carry_out(Command::ShowGames(id, GameFilter::default()), context),
            Command::ShowGames(id, filter) => {
                self.rankings.select(id);
                self.rankings.filter = filter;
                self.tab = Tab::Rankings;
            }
            Command::Project(id) => backend.queue(move |store| {
                let table = store.table(id)?;
                // Someone else's league is only shown.
                let plays_on = !table.league.is_finished() && !store.has_received_players(id)?;
                let open = Command::OpenProjector(table.into(), projector::seen(store, id)?);
                Ok(plays_on.then_some(Command::Resume(id)).into_iter().chain([open]).collect())
            }),
            Command::ProjectNewest(id) => backend.queue(move |store| {
                Ok(vec![Command::MarkPlace(id.game(store.last_game_number(id)?)), Command::Project(id)])
            }),
            // A store that cannot be written only costs the room its place.
            Command::MarkPlace(game) => backend.queue(move |store| {
                let _ = projector::mark_place(store, game);
                Ok(vec![])
            }),
            Command::OpenProjector(table, seen) => {
                self.projector = Some(Projector::new(*table, &seen));
                context.send_viewport_cmd(ViewportCommand::Fullscreen(true));
            }
            Command::LeaveProjector => {
                self.projector = None;
                context.send_viewport_cmd(ViewportCommand::Fullscreen(false));
            }
            Command::ChoosePictureFile(picture) => backend.spawn(move |_| {
                Ok(picture.choose_file().map(|path| Command::SavePicture(picture, path)).into_iter().collect())
            }),
            Command::SavePicture(picture, path) => {
                let command_sender = backend.command_sender.clone();
                backend.spawn(move |_| picture.save(&path, &command_sender));
            }

            Command::Seat(plan) => backend.queue(move |store| Ok(vec![Command::Seated(plan.load(store)?.into())])),
            Command::Seated(plan) => match self.arena.sit(*plan, &backend.command_sender) {
                Ok(()) => self.tab = Tab::Arena,
                Err(error) => self.notices.complain(error.to_string()),
            },

            Command::Replay(id) => {
                backend.read(move |store| Ok(vec![Command::GameLoaded(id, store.game(id)?.1.into())]))
            }
            Command::ReplayFirst(league) => backend.read(move |store| {
                let first = store.games_matching(league, GameFilter::default(), 0..1)?;
                Ok(first.iter().map(|game| Command::Replay(game.id())).collect())
            }),
            Command::Overrule(id, result, note) => backend.queue(move |store| {
                let consequences = desk::overrule(store, id, result, &note)?;
                if store.league_row(id.league())?.has_people {
                    let shown = if result.is_some() {
                        Command::Replay(id)
                    } else {
                        PeopleCommand::ShowPairings(id.league()).into()
                    };
                    let news = consequences.iter().map(|consequence| Command::Inform(consequence.to_string()));
                    return Ok(news.chain([PeopleCommand::PlayOn(id.league()).into(), shown]).collect());
                }
                Ok(if result.is_some() {
                    vec![Command::Replay(id)]
                } else {
                    vec![Command::Resume(id.league()), Command::Watch(id.league())]
                })
            }),
            Command::Browse(search) => {
                self.rankings.browse(search);
                self.tab = Tab::Rankings;
            }
            Command::GameLoaded(id, record) => match self.arena.replay(id, *record) {
                Ok(()) => self.tab = Tab::Arena,
                Err(error) => self.notices.complain(say!("notice-game-not-shown", game = id.0, error)),
            },

            Command::ChooseLeagueFile => {
                let game = self.library.game;
                let dialog = files::dialog_for_games(
                    say!("file-kind-leagues-and-games"),
                    &["toml", crate::store::LEAGUE_FILE_ENDING],
                );
                backend.spawn(move |_| Ok(vec![Command::OpenFiles(game, dialog.pick_files().unwrap_or_default())]));
            }
            Command::OpenLeagueFile(file) => {
                let command_sender = backend.command_sender.clone();
                backend.spawn(move |store| Ok(vec![files::open_league_file(store, file, &command_sender)?]));
            }
            Command::ChoosePlayerFile(id, replaces) => backend.spawn(move |_| {
                Ok(Vec::from_iter(
                    rfd::FileDialog::new().pick_file().map(|path| Command::SeatPlayerFile(id, replaces, path)),
                ))
            }),
            Command::SeatPlayerFile(id, replaces, path) => backend.spawn(move |store| {
                files::seat_player(store, id, replaces.as_deref(), &path).map(|()| vec![Command::Resume(id)])
            }),
            Command::ChooseBotFiles(game) => {
                let endings = [
                    &crate::players::files::SCRIPT_ENDINGS[..],
                    &crate::players::json::SOURCE_ENDINGS,
                    &crate::players::files::ARCHIVE_ENDINGS,
                ]
                .concat();
                let dialog = rfd::FileDialog::new().add_filter(say!("file-kind-bots"), &endings);
                backend.spawn(move |_| Ok(vec![Command::OpenFiles(game, dialog.pick_files().unwrap_or_default())]));
            }
            Command::ChooseEngineFiles(game) => backend.spawn(move |_| {
                Ok(vec![Command::OpenFiles(game, rfd::FileDialog::new().pick_files().unwrap_or_default())])
            }),
            Command::ChooseFolder(game) => backend.spawn(move |_| {
                Ok(Vec::from_iter(
                    rfd::FileDialog::new().pick_folder().map(|folder| Command::AdmitEntries(game, folder)),
                ))
            }),
            Command::OpenFiles(game, paths) => {
                let command_sender = backend.command_sender.clone();
                backend.spawn(move |store| {
                    files::open(store, game, &paths, &command_sender);
                    Ok(vec![])
                });
            }
            Command::AdmitEntries(game, folder) => {
                self.library.game = game;
                self.tab = Tab::Bots;
                self.library.entries = Some(EntryTable::open(game, folder, backend, context));
            }
            Command::DraftEngine(command) => {
                self.tab = Tab::Bots;
                if let Some(trial) = self.library.begin_engine(&command).begin_probe() {
                    self.carry_out(Command::ProbeEngine(trial), context);
                }
            }
            Command::ProbeEngine(trial) => backend.spawn(move |_| {
                let outcome =
                    engine::probe(&trial.command, trial.folder.as_deref(), trial.protocol, &Waiter::default());
                Ok(vec![Command::EngineProbed(trial, outcome)])
            }),
            Command::EngineProbed(trial, outcome) => self.library.end_probe(&trial, &outcome),
            Command::AddEngine { games, name, engine } => backend.queue(move |store| {
                let (game, bot) = desk::add_engine(store, &games, &name, *engine)?;
                Ok(vec![Command::ShowBot(game, bot), Command::BotSaved(bot)])
            }),
            Command::ShowBot(game, bot) => {
                self.library.game = game;
                self.library.select(Some(bot));
            }
            Command::SaveBot { game, name, program } => {
                backend.queue(move |store| save_bot(store, game, &name, &program))
            }
            Command::SaveDraft(draft) => backend.queue(move |store| match draft.build() {
                Ok(script) => {
                    let saved = save_bot(store, draft.game, &draft.name, &Program::Script(script))?;
                    Ok([Command::DraftBuilt(draft, None)].into_iter().chain(saved).collect())
                }
                Err(error) => Ok(vec![Command::DraftBuilt(draft, Some(error))]),
            }),
            Command::DraftBuilt(draft, error) => self.library.end_build(&draft, error),
            Command::BotSaved(bot) => {
                self.library.show_saved(bot);
                if self.tab != Tab::Workbench || self.workbench.bot() != Some(bot) {
                    self.tab = Tab::Bots;
                }
                self.carry_out(Command::CheckBot(bot), context);
            }
            Command::CheckBot(bot) => {
                self.library.checking.insert(bot);
                backend.spawn(move |store| {
                    let complaint = desk::check_bot(store, bot).err().map(|error| Command::Complain(error.to_string()));
                    Ok(complaint.into_iter().chain([Command::CheckEnded(bot)]).collect())
                });
            }
            Command::CheckEnded(bot) => {
                self.library.checking.remove(&bot);
                self.score_new_version(bot);
                self.rate_new_version(bot);
            }
            Command::Work(bot, sheet) => {
                let game = sheet.map(|sheet| ShownGame::position(*sheet).into());
                self.carry_out_workbench(WorkbenchCommand::Open(bot, game), context);
            }
            Command::Workbench(command) => self.carry_out_workbench(command, context),
            Command::Following(command) => self.carry_out_following(command, context),
            Command::Positions(command) => self.carry_out_test_positions(command, context),
            Command::Versions(command) => self.carry_out_versions(command, context),
            Command::Tuning(command) => self.carry_out_tuning(command, context),
            Command::Arena(command) => self.carry_out_arena(command, context),
            Command::Study(command) => self.carry_out_study(command, context),
            Command::Wall(command) => self.carry_out_wall(command, context),
            Command::Night(command) => self.carry_out_night(command, context),
            Command::People(command) => self.carry_out_people(command, context),
            Command::Casual(command) => self.carry_out_casual(command, context),
            Command::Collections(command) => self.carry_out_collections(*command),
            Command::Home(command) => self.carry_out_home(command, context),
            Command::RenameBot(bot, name) => {
                backend.queue(move |store| Ok(store.rename_bot(bot, &name).map(|()| vec![])?))
            }
            Command::RemoveBot(bot) => backend.queue(move |store| Ok(store.remove_bot(bot).map(|()| vec![])?)),
            Command::CopyGuide(game) => {
                context.copy_text(bot_guide::for_game(game));
                self.notices.inform(say!("notice-guide-copied").into());
            }
        }
    }
}

fn save_bot(store: &Store, game: &'static dyn Game, name: &str, program: &Program) -> Outcome {
    let Filed { bot, is_new, .. } = desk::following::save(store, game, name, program)?;
    // The workbench notices a new version by itself.
    let rerun = (!is_new).then_some(Command::Workbench(WorkbenchCommand::Rerun(bot)));
    Ok([Command::BotSaved(bot)].into_iter().chain(rerun).collect())
}

fn create_league(store: &Store, settings: Settings, picks: Vec<(Pick, Terms)>, divisions: Option<usize>) -> Outcome {
    let league = desk::league_of_picks(store, settings, picks)?;
    Ok(vec![match divisions {
        Some(count) => Command::Compete(Change::Found(Club::in_divisions(&league, count).into())),
        None => Command::LeagueCreated(store.create_league(&league, None)?),
    }])
}
