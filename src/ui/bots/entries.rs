//! The table of a folder's entries, and the page and buttons for programs in any language.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{self, RichText, Ui};
use strum::VariantArray;

use crate::desk::{self, Admission, EntryChecker};
use crate::formats::league_file::PRESETS;
use crate::games::Game;
use crate::league::Protection;
use crate::players::Program;
use crate::players::json::Starter;
use crate::players::oneshot::Standalone;
use crate::store::Bot;
use crate::system::language;
use crate::ui::job::Job;
use crate::ui::{Backend, Command, Shell, theme, widgets, wording};
use crate::words;

/// More would push the table out of view.
const COPIES_HEIGHT: f32 = 96.0;

enum News {
    /// One more of so many is done.
    Progress(usize),
    Table(Vec<Admission>),
    Trouble(String),
}

pub struct EntryTable {
    game: &'static dyn Game,
    folder: PathBuf,
    job: Job<News>,
    is_following: Arc<AtomicBool>,
    /// While entries are being checked.
    progress: Option<(u32, u32)>,
    rows: Vec<Admission>,
    copies: Vec<String>,
    trouble: Option<String>,
}

impl EntryTable {
    /// `folder` may be an archive.
    pub fn open(game: &'static dyn Game, folder: PathBuf, backend: &Backend, context: &egui::Context) -> EntryTable {
        let is_following = Arc::default();
        EntryTable {
            game,
            job: start_checking(game, folder.clone(), Arc::clone(&is_following), backend, context),
            folder,
            is_following,
            progress: Some((0, 0)),
            rows: Vec::new(),
            copies: Vec::new(),
            trouble: None,
        }
    }

    fn take_news(&mut self) {
        while let Some(news) = self.job.take_report() {
            match news {
                News::Progress(total) => {
                    self.progress = Some((self.progress.map_or(0, |(done, _)| done) + 1, total as u32));
                }
                News::Table(rows) => self.replace_rows(rows, None),
                News::Trouble(why) => self.replace_rows(Vec::new(), Some(why)),
            }
        }
        self.progress.take_if(|_| !self.job.is_running);
    }

    fn replace_rows(&mut self, rows: Vec<Admission>, trouble: Option<String>) {
        self.copies = words::uploads::copies(&Admission::copies_in(&rows));
        self.rows = rows;
        // Those that need the organizer come first.
        self.rows.sort_by_key(|row| (row.ready, row.why.is_none()));
        self.trouble = trouble;
        self.progress = None;
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> bool {
        self.take_news();
        let mut checks_again = false;
        let bots: Vec<_> = self.rows.iter().filter_map(|row| row.bot.filter(|_| row.ready)).collect();
        let mut stays = true;
        let ready = bots.len();
        let buttons = |ui: &mut Ui, (): &mut ()| {
            // The form drops players that the window has not yet read from the library.
            let are_listed = bots.iter().all(|id| shell.bots.iter().any(|bot| bot.id == *id));
            if ui
                .add_enabled_ui(ready >= 2 && are_listed, |ui| widgets::primary_button(ui, say!("bots-entries-league")))
                .inner
                .clicked()
            {
                let preset = PRESETS.iter().copied().find(|preset| preset.settings().game == self.game);
                shell.ask(Command::NewLeague { preset, game: self.game, bots });
            }
            checks_again =
                ui.add_enabled(self.progress.is_none(), egui::Button::new(say!("bots-entries-check-again"))).clicked();
            stays = !ui.button(say!("button-close")).clicked();
        };
        let title =
            RichText::new(say!("bots-entries-heading", folder = self.folder.file_name().unwrap_or_default().display()))
                .heading();
        widgets::split_row(ui, &mut (), buttons, |ui, ()| drop(widgets::cut_label(ui, title)));
        if checks_again {
            self.job =
                start_checking(self.game, self.folder.clone(), self.is_following.clone(), shell.backend, ui.ctx());
            self.progress = Some((0, 0));
        }
        let mut is_following = self.is_following.load(Ordering::Relaxed);
        ui.checkbox(&mut is_following, say!("bots-entries-watch"));
        self.is_following.store(is_following, Ordering::Relaxed);
        if let Some((done, total)) = self.progress {
            ui.horizontal(|ui| (ui.spinner(), ui.weak(say!("bots-entries-checking"))));
            widgets::progress_bar(ui, ui.available_width(), done, total);
        } else if let Some(why) = &self.trouble {
            ui.colored_label(theme::palette(ui).bad, say!("bots-entries-trouble", error = wording::sentence(why)));
        } else {
            let count = say!("bots-entries-ready-count", ready, total = self.rows.len());
            ui.weak(language::sentences([count, Protection::here().sentence()]));
        }
        self.show_copies(ui);
        egui::ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false)
            .show(ui, |ui| self.rows.iter().for_each(|row| show_row(ui, row)));
        stays
    }

    fn show_copies(&self, ui: &mut Ui) {
        if self.copies.is_empty() {
            return;
        }
        ui.separator();
        ui.label(RichText::new(say!("bots-entries-copies")).strong().color(theme::palette(ui).warning));
        let list = egui::ScrollArea::vertical().id_salt("copies").max_height(COPIES_HEIGHT).auto_shrink([false, true]);
        list.show(ui, |ui| self.copies.iter().for_each(|sentence| drop(ui.label(sentence))));
    }
}

/// The job lives as long as the table, and looks at the folder only while the switch is on.
fn start_checking(
    game: &'static dyn Game,
    folder: PathBuf,
    is_following: Arc<AtomicBool>,
    backend: &Backend,
    context: &egui::Context,
) -> Job<News> {
    Job::start(backend, context, move |store, waiter, report| {
        let on_progress = |total: usize| report(News::Progress(total));
        let on_table = |table: &[Admission]| report(News::Table(table.into()));
        let checker = EntryChecker { store, waiter, checks_anew: true, on_progress: &on_progress, on_table: &on_table };
        checker.follow(game, &folder, || is_following.load(Ordering::Relaxed), |why| report(News::Trouble(why)));
        Ok(())
    })
}

fn show_row(ui: &mut Ui, Admission { name, language, ready, why, .. }: &Admission) {
    let palette = theme::palette(ui);
    let (state, colour) = match (ready, why) {
        (true, None) => (say!("bots-entry-ready"), palette.good),
        (true, Some(_)) => (say!("bots-entry-warned"), palette.warning),
        (false, _) => (say!("bots-entry-not-ready"), palette.bad),
    };
    ui.separator();
    ui.horizontal_top(|ui| {
        for (width, text) in [
            (190.0, RichText::new(name)),
            (100.0, RichText::new(language.unwrap_or(say!("bots-entry-unknown-language"))).weak()),
            (160.0, RichText::new(state).color(colour)),
        ] {
            ui.vertical(|ui| (ui.set_width(width), widgets::cut_label(ui, text)));
        }
        ui.vertical(|ui| why.iter().for_each(|why| super::messages::show_message(ui, why)));
    });
}

/// A menu's items, one for each language.
pub fn offer_starters(ui: &mut Ui, game: &'static dyn Game, shell: &Shell<'_>) {
    for &starter in Starter::VARIANTS {
        if super::list::menu_item(ui, starter.language()) {
            shell.backend.spawn(move |_| {
                let place = rfd::FileDialog::new().set_file_name(starter.file_name()).save_file();
                place.map_or(Ok(Vec::new()), |place| save_starter(starter, game, &place))
            });
        }
    }
}

/// It goes into the library at once, so that the author sees it play.
fn save_starter(starter: Starter, game: &'static dyn Game, place: &Path) -> anyhow::Result<Vec<Command>> {
    let file = desk::write_starter(starter, place).map_err(anyhow::Error::msg)?;
    let news = say!("bots-starter-written", path = file.display());
    Ok(vec![Command::Inform(news), Command::OpenFiles(game, vec![file])])
}

/// For a program that is neither a script nor an engine.
pub fn show_page(ui: &mut Ui, bot: &Bot, program: &Program) {
    let Some(Standalone { command, files, .. }) = program.standalone() else { return };
    widgets::cut_label(ui, RichText::new(&bot.name).heading());
    let life = match program {
        Program::Json(_) => say!("bots-program-whole-game"),
        _ => say!("bots-program-each-turn"),
    };
    ui.weak(language::sentences([life, say!("bots-program-own-editor")]));
    let files: Vec<String> = files.iter().map(|file| file.display().to_string()).collect();
    let options: Vec<String> = program.options().iter().map(|(name, value)| format!("{name} = {value}")).collect();
    let facts = [
        (say!("bots-options"), options.join("\n")),
        (say!("bots-engine-command"), shell_words::join(command)),
        (say!("bots-program-readable"), files.join("\n")),
    ];
    for (title, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
        ui.separator();
        ui.label(title);
        ui.add(egui::Label::new(RichText::new(text).monospace().weak()).selectable(true));
    }
}
