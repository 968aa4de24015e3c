//! Keeps the window's bots and their files alike.

mod status;
mod watcher;

use std::collections::HashMap;
use std::mem::discriminant;
use std::path::PathBuf;

use anyhow::{Context as _, anyhow};
use eframe::egui::Context;

use super::app::App;
use super::{Backend, Command};
use crate::desk::following::{self, Choice, Standing, TYPES, TYPES_FILE};
use crate::formats::bot_source;
use crate::players::script::Script;
use crate::store::{Bot, BotId, Store};
use watcher::Watcher;

#[derive(Default)]
pub struct Following {
    watcher: Option<Watcher>,
    /// The version and the path of each bot when it was last looked at.
    seen: HashMap<BotId, (u32, Option<PathBuf>)>,
    standings: HashMap<BotId, Standing>,
    had_focus: bool,
}

pub enum FollowingCommand {
    Look(BotId),
    /// Without a standing, it follows nothing any more.
    Looked(BotId, Option<Box<Standing>>),
    Start(BotId, PathBuf),
    Settle(BotId, Choice),
    Stop(BotId),
    /// Asks where to write the bot, and then follows that.
    ChooseHome(BotId),
    ChooseBundleFile(BotId),
    Bundle(BotId, PathBuf),
    ChooseTypesFile,
}

impl Following {
    /// Call it in each frame.
    pub fn watch(&mut self, bots: &[Bot], backend: &Backend) {
        // A network drive tells of no change, so coming back from the editor is a reason to look too.
        let has_focus = backend.command_sender.context.input(|input| input.focused);
        if !std::mem::replace(&mut self.had_focus, has_focus) && has_focus {
            self.seen.clear();
        }
        for bot in bots.iter().filter(|bot| !bot.house && !bot.is_engine()) {
            if self.seen.get(&bot.id).is_none_or(|(version, path)| *version != bot.version || *path != bot.path) {
                self.seen.insert(bot.id, (bot.version, bot.path.clone()));
                self.look_at(bot.id, backend);
            }
        }
    }

    fn look_at(&mut self, bot: BotId, backend: &Backend) {
        self.watcher.get_or_insert_with(|| Watcher::start(backend)).look_at(bot);
    }

    /// Returns what the user must be told. A difference is told once, and not again for each save that fails to mend it.
    fn note(&mut self, bot: BotId, standing: Standing) -> Vec<Command> {
        let kind = |standing: &Standing| standing.difference.as_ref().map(discriminant);
        let is_told = self.standings.get(&bot).is_some_and(|known| kind(known) == kind(&standing));
        let complaint = standing
            .trouble()
            .filter(|_| !is_told)
            .map(|trouble| format!("{trouble}\n{}", say!("following-choose-in-workbench", name = standing.name)));
        let news = standing.news().into_iter().flat_map(|news| [Command::Inform(news), Command::CheckBot(bot)]);
        self.standings.insert(bot, standing);
        news.chain(complaint.map(Command::Complain)).collect()
    }
}

fn look_again(bot: BotId) -> Vec<Command> {
    vec![Command::Following(FollowingCommand::Look(bot))]
}

fn script_of(store: &Store, bot: BotId) -> anyhow::Result<Script> {
    store.entrant(bot)?.program.script().cloned().context(say!("following-only-scripts"))
}

fn settle(store: &Store, bot: BotId, choice: Choice) -> anyhow::Result<Vec<Command>> {
    let before = store.bot(bot)?.version;
    let copies = following::settle(store, bot, choice)?;
    let mut commands = look_again(bot);
    commands.extend(copies.iter().map(|copy| Command::Inform(say!("following-copy-kept", path = copy.display()))));
    commands.extend((store.bot(bot)?.version != before).then_some(Command::CheckBot(bot)));
    Ok(commands)
}

fn choose_home(store: &Store, bot: BotId) -> anyhow::Result<Vec<Command>> {
    let script = script_of(store, bot)?;
    let dialog = rfd::FileDialog::new();
    let path = match script.project.as_ref().and(script.files().first()) {
        Some(entry) => dialog.pick_folder().map(|folder| folder.join(&entry.name)),
        None => dialog.set_file_name(format!("{}.js", store.bot(bot)?.name)).save_file(),
    };
    let Some(path) = path else { return Ok(Vec::new()) };
    store.refuse_own_file(&path)?;
    following::start(store, bot, &path)?;
    settle(store, bot, Choice::Library)
}

fn bundle(store: &Store, id: BotId, path: PathBuf) -> anyhow::Result<Vec<Command>> {
    let Bot { name, game, .. } = store.bot(id)?;
    let bundle = bot_source::bundle(game, &script_of(store, id)?)
        .map_err(|why| anyhow!(say!("following-not-bundled", name, why)))?;
    following::write_out(store, &path, &bundle.text)?;
    let warnings = bundle.warnings.iter().map(|warning| Command::Complain(say!("following-bundle-warning", warning)));
    Ok([Command::Inform(say!("following-written", path = path.display()))].into_iter().chain(warnings).collect())
}

impl App {
    pub(super) fn carry_out_following(&mut self, command: FollowingCommand, context: &Context) {
        let backend = &self.backend;
        let state = &mut self.workbench.following;
        match command {
            FollowingCommand::Look(bot) => state.look_at(bot, backend),
            FollowingCommand::Looked(bot, None) => drop(state.standings.remove(&bot)),
            FollowingCommand::Looked(bot, Some(standing)) => {
                state.note(bot, *standing).into_iter().for_each(|command| self.carry_out(command, context));
            }
            FollowingCommand::Start(bot, path) => {
                backend.queue(move |store| following::start(store, bot, &path).map(|()| look_again(bot)));
            }
            FollowingCommand::Settle(bot, choice) => backend.spawn(move |store| settle(store, bot, choice)),
            FollowingCommand::Stop(bot) => {
                backend.queue(move |store| Ok(store.remove_origin(bot).map(|()| look_again(bot))?))
            }
            FollowingCommand::ChooseHome(bot) => backend.spawn(move |store| choose_home(store, bot)),
            FollowingCommand::ChooseBundleFile(bot) => backend.spawn(move |store| {
                let dialog = rfd::FileDialog::new().set_file_name(format!("{}.bundle.js", store.bot(bot)?.name));
                Ok(Vec::from_iter(
                    dialog.save_file().map(|path| Command::Following(FollowingCommand::Bundle(bot, path))),
                ))
            }),
            FollowingCommand::Bundle(bot, path) => backend.spawn(move |store| bundle(store, bot, path)),
            FollowingCommand::ChooseTypesFile => backend.spawn(|store| {
                let Some(path) = rfd::FileDialog::new().set_file_name(TYPES_FILE).save_file() else {
                    return Ok(Vec::new());
                };
                following::write_out(store, &path, TYPES)?;
                Ok(vec![Command::Inform(say!("following-written", path = path.display()))])
            }),
        }
    }
}
