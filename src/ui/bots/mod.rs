//! The Bots tab: the library, an editor for its scripts and a form for its engines.

mod autosave;
mod details;
mod draft;
mod editor;
mod engine_draft;
mod engine_form;
mod engine_options;
mod entries;
mod list;
mod messages;
mod source_pane;
mod user_game;

use std::collections::{HashMap, HashSet};

use eframe::egui::{self, Ui};

use super::backend::{Backend, Query};
use super::widgets::{self, Edge};
use super::{Command, Shell};
use crate::formats::bot_source;
use crate::games::{self, Game};
use crate::league::same_name;
use crate::players::Program;
use crate::players::engine::Profile;
use crate::players::script::Script;
use crate::store::{self, Bot, BotId, Store, Version};
use crate::system::log::Panic;
use autosave::Autosave;
pub use draft::Draft;
pub use engine_draft::Trial;
use engine_draft::{EngineDraft, Probe};
pub use entries::EntryTable;
pub use messages::show_message;
use source_pane::SourcePane;
pub use source_pane::{Place, Problem};

/// Whose text an editor holds, with its caret and its undo.
#[derive(PartialEq, Eq, Hash)]
enum Owner {
    /// By its draft's key.
    New(String),
    Bot(BotId),
    Older(BotId, u32),
}

impl Owner {
    fn of(draft: &Draft) -> Owner {
        draft.bot.map_or_else(|| Owner::New(draft.key.clone()), Owner::Bot)
    }
}

pub struct Library {
    /// The user's game. Its bots are listed, and new ones are for it.
    pub game: &'static dyn Game,
    /// As the store has it, or soon will.
    kept_game: &'static dyn Game,
    pub checking: HashSet<BotId>,
    /// While it is open, it fills the tab.
    pub entries: Option<EntryTable>,
    /// `None` is the first in the list.
    selected: Option<BotId>,
    /// The key of the new bot's draft that is on show in its place.
    new_on_show: Option<String>,
    /// The version on show, if not the newest.
    older_version: Option<u32>,
    /// Unsaved work. It goes only when the library has the same text, or when the user discards it.
    drafts: Vec<Draft>,
    autosave: Autosave,
    panes: HashMap<Owner, SourcePane>,
    new_engine: Option<EngineDraft>,
    shows_new_engine: bool,
    /// The forms of saved engines, by the hash of the version.
    engines: HashMap<(BotId, String), EngineDraft>,
    search: String,
    /// As typed.
    new_name: Option<(BotId, String)>,
    versions: Query<BotId, Vec<Version>>,
    comparison: Query<BotId, Option<store::LeagueTable>>,
}

impl Default for Library {
    fn default() -> Self {
        let checking = Default::default();
        let drafts = Default::default();
        let engines = Default::default();
        let search = Default::default();
        let versions = Default::default();
        Library {
            game: games::ALL[0],
            kept_game: games::ALL[0],
            checking,
            entries: None,
            selected: None,
            new_on_show: None,
            autosave: Autosave::new(&[]),
            panes: HashMap::new(),
            older_version: None,
            drafts,
            new_engine: None,
            new_name: None,
            shows_new_engine: false,
            engines,
            search,
            versions,
            comparison: Query::default(),
        }
    }
}

impl Library {
    /// It opens at the user's game, and there at the newest draft.
    pub fn with_drafts_from(store: &Store) -> store::Result<Library> {
        let drafts = Draft::read_all(store)?;
        let game = user_game::read(store)?;
        let mut library = Library { game, kept_game: game, autosave: Autosave::new(&drafts), ..Library::default() };
        drafts.iter().rfind(|draft| draft.game == game).inspect(|newest| library.select_draft(newest));
        library.drafts = drafts;
        Ok(library)
    }

    /// Call it after each frame. It keeps the user's game too.
    pub fn keep_drafts(&mut self, backend: &Backend, context: &egui::Context) {
        self.autosave.follow(&self.drafts, backend, context);
        if std::mem::replace(&mut self.kept_game, self.game) != self.game {
            user_game::keep(self.game, backend);
        }
    }

    /// A new bot's draft stays with its own game.
    pub fn choose_game(&mut self, game: &'static dyn Game) {
        if std::mem::replace(&mut self.game, game) != game {
            self.select(None);
        }
    }

    /// The work that panicked may be a check or a probe, whose answer would never come.
    pub fn stop_waiting(&mut self, panic: Panic) {
        self.checking.clear();
        let forms = self.engines.values_mut().chain(&mut self.new_engine);
        for form in forms.filter(|form| matches!(form.probe, Probe::Running(_))) {
            form.probe = Probe::Failed(panic.to_string());
        }
    }

    pub fn show_saved(&mut self, bot: BotId) {
        self.engines.retain(|_, draft| !draft.is_being_saved);
        self.new_engine.take_if(|draft| draft.is_being_saved);
        // A new bot stays in the editor until the list has it, so that typing can go on.
        if self.new_draft().is_none_or(|draft| draft.saved_as.is_none()) {
            self.select(Some(bot));
        }
    }

    pub fn begin_engine(&mut self, command: &[String]) -> &mut EngineDraft {
        self.shows_new_engine = true;
        self.new_engine.insert(EngineDraft { command: shell_words::join(command), ..EngineDraft::default() })
    }

    pub fn end_probe(&mut self, trial: &Trial, outcome: &Result<Profile, String>) {
        self.engines.values_mut().chain(&mut self.new_engine).for_each(|draft| draft.end_probe(trial, outcome));
    }

    pub fn select(&mut self, bot: Option<BotId>) {
        self.selected = bot;
        self.older_version = None;
        self.shows_new_engine = false;
        self.entries = None;
        self.new_on_show = None;
    }

    fn select_draft(&mut self, draft: &Draft) {
        self.select(draft.bot);
        self.game = draft.game;
        self.new_on_show = draft.bot.is_none().then(|| draft.key.clone());
    }

    fn new_draft(&mut self) -> Option<&mut Draft> {
        self.drafts.iter_mut().find(|draft| Some(&draft.key) == self.new_on_show.as_ref())
    }

    /// A new bot's draft becomes that bot's own once the library has the bot.
    fn link_saved_drafts(&mut self, bots: &[Bot]) {
        for draft in &mut self.drafts {
            let Some(name) = &draft.saved_as else { continue };
            let Some(bot) = bots.iter().find(|bot| is_called(bot, name, draft.game)) else { continue };
            let pane = self.panes.remove(&Owner::of(draft));
            self.panes.insert(Owner::Bot(bot.id), pane.unwrap_or_default());
            draft.bot = Some(bot.id);
            draft.saved_as = None;
            if self.new_on_show.take_if(|key| *key == draft.key).is_some() {
                self.selected = Some(bot.id);
            }
        }
    }

    /// With a number after it, if need be.
    fn free_name(&self, name: &str, game: &'static dyn Game, bots: &[Bot]) -> String {
        let names = (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name} {number}") });
        let is_free =
            |name: &String| !is_taken(name, game, bots) && self.drafts.iter().all(|draft| draft.name != *name);
        names.take(bots.len() + self.drafts.len() + 1).find(is_free).unwrap_or_default()
    }

    /// The one that is chosen in the list.
    pub fn current<'a>(&self, bots: &'a [Bot]) -> Option<&'a Bot> {
        let listed = || bots.iter().filter(|bot| bot.game == self.game);
        listed().find(|bot| Some(bot.id) == self.selected).or(listed().next())
    }

    fn begin_draft(&mut self, name: &str, script: Script, bots: &[Bot]) {
        let draft = Draft::new(self.game, self.free_name(name, self.game, bots), &script);
        self.select_draft(&draft);
        self.drafts.push(draft);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        if self.entries.is_some() {
            self.entries.take_if(|table| !widgets::full_card(ui, |ui| table.show(ui, shell)));
            return;
        }
        self.link_saved_drafts(shell.bots);
        self.take_paste(ui, shell);
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == self.game).collect();
        let is_new_engine = self.shows_new_engine;
        let is_new = is_new_engine || self.new_on_show.is_some();
        let current = self.current(shell.bots).filter(|_| !is_new);
        widgets::strip(ui, "list", Edge::Left, 250.0, |ui| {
            widgets::full_card(ui, |ui| self.show_list(ui, &bots, current, shell));
        });
        let versions = current.and_then(|bot| self.versions_of(bot.id, shell.backend));
        let versions = versions.as_deref().map_or(&[][..], Vec::as_slice);
        let version = versions.iter().find(|version| Some(version.number) == self.older_version).or(versions.first());
        widgets::strip(ui, "details", Edge::Right, 260.0, |ui| {
            if let Some(bot) = current {
                let button = egui::Button::new(say!("bots-open-workbench"));
                if ui
                    .add_sized([ui.available_width(), 32.0], button)
                    .on_hover_text(say!("bots-open-workbench-hint"))
                    .clicked()
                {
                    shell.ask(Command::Work(bot.id, None));
                }
            }
            widgets::full_card(ui, |ui| match (current, version) {
                (Some(bot), Some(version)) => self.show_details(ui, bot, versions, version, shell),
                _ if is_new_engine => messages::show_engine_advice(ui),
                _ if is_new => messages::show_advice(ui),
                _ => {}
            });
        });
        widgets::full_card(ui, |ui| match (current, version) {
            (Some(bot), Some(version)) => match &version.program {
                Program::Engine(engine) => self.show_engine(ui, bot, version, engine, shell),
                Program::Script(_) => self.show_stored(ui, bot, version, shell),
                program => entries::show_page(ui, bot, program),
            },
            _ if is_new_engine => self.show_new_engine(ui, shell),
            _ if is_new => self.show_new(ui, shell),
            _ => {}
        });
    }

    /// A paste that no text field wants is a new bot.
    fn take_paste(&mut self, ui: &Ui, shell: &Shell<'_>) {
        let pasted = ui.input(|input| {
            input
                .events
                .iter()
                .find_map(|event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None })
        });
        if let Some(text) = pasted.filter(|_| !ui.ctx().text_edit_focused()) {
            let source = bot_source::from_paste(&text);
            self.game = bot_source::guess_game(&source, Some(self.game));
            self.begin_draft(say!("bots-name-of-pasted"), Script::new(source), shell.bots);
        }
    }
}

fn is_called(bot: &Bot, name: &str, game: &'static dyn Game) -> bool {
    bot.game == game && same_name(&bot.name, name)
}

fn is_taken(name: &str, game: &'static dyn Game, bots: &[Bot]) -> bool {
    bots.iter().any(|bot| is_called(bot, name, game))
}
