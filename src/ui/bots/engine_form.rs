//! The form for a new or a saved engine.

use eframe::egui::{self, RichText, Ui};
use strum::VariantArray;

use super::engine_draft::{EngineDraft, Probe};
use super::{Library, engine_options, is_taken};
use crate::games::Game;
use crate::players::Program;
use crate::players::engine::Engine;
use crate::protocols::{PieceLetters, Protocol, TimeUnit};
use crate::store::{Bot, Version};
use crate::system::language;
use crate::ui::widgets::{self, form_row};
use crate::ui::{Command, Shell, theme, wording};

const CHOICE_WIDTH: f32 = 210.0;

impl Library {
    pub(super) fn show_new_engine(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(draft) = &mut self.new_engine else { return };
        let mut games = draft.profile().map(|profile| profile.games.clone()).unwrap_or_default();
        games.sort_by_key(|&game| game != self.game);
        let taken = games.iter().any(|&game| is_taken(&draft.name, game, shell.bots)) && !draft.is_being_saved;
        let mut discarded = false;
        let tools = |ui: &mut Ui, draft: &mut EngineDraft| {
            let button =
                ui.add_enabled_ui(!taken && !games.is_empty(), |ui| widgets::primary_button(ui, say!("button-save")));
            if button.inner.clicked()
                && let Some(engine) = draft.engine()
            {
                draft.is_being_saved = true;
                shell.ask(Command::AddEngine { games, name: draft.name.clone(), engine: engine.into() });
            }
            discarded = ui.button(say!("bots-discard")).clicked();
        };
        widgets::split_row(ui, draft, tools, |ui, draft| {
            if widgets::text_field(ui, say!("bots-engine-name"), ui.available_width(), &mut draft.name).changed() {
                draft.is_being_saved = false;
            }
        });
        if taken {
            ui.colored_label(theme::palette(ui).warning, say!("bots-engine-name-taken"));
        }
        ui.horizontal(|ui| {
            if ui.button(say!("bots-engine-choose-file")).clicked() {
                shell.ask(Command::ChooseEngineFiles(self.game));
            }
            if ui.button(say!("bots-engine-add-folder")).clicked() {
                shell.ask(Command::ChooseFolder(self.game));
            }
        });
        show_form(ui, draft, None, shell);
        if discarded {
            self.new_engine = None;
            self.shows_new_engine = false;
        }
    }

    pub(super) fn show_engine(
        &mut self,
        ui: &mut Ui,
        bot: &Bot,
        version: &Version,
        stored: &Engine,
        shell: &mut Shell<'_>,
    ) {
        let draft = self.engines.entry((bot.id, version.hash.clone())).or_insert_with(|| EngineDraft::of(stored));
        let edited = draft.engine().filter(|engine| engine != stored);
        let tools = |ui: &mut Ui, draft: &mut EngineDraft| {
            let is_newest = version.number == bot.version;
            let label = if is_newest || edited.is_some() { say!("button-save") } else { say!("bots-restore") };
            if ui
                .add_enabled_ui(edited.is_some() || !is_newest, |ui| widgets::primary_button(ui, label))
                .inner
                .clicked()
            {
                draft.is_being_saved = true;
                let program = Program::Engine(edited.clone().unwrap_or_else(|| stored.clone()));
                shell.ask(Command::SaveBot { game: bot.game, name: bot.name.clone(), program });
            }
            if edited.is_some() && ui.button(say!("bots-revert")).clicked() {
                *draft = EngineDraft::of(stored);
            }
        };
        widgets::split_row(ui, draft, tools, |ui, _| drop(widgets::cut_label(ui, RichText::new(&bot.name).heading())));
        ui.push_id((bot.id, version.number), |ui| show_form(ui, draft, Some(bot.game), shell));
    }
}

/// `saved_for` is the game of an engine that the library has.
fn show_form(ui: &mut Ui, draft: &mut EngineDraft, saved_for: Option<&'static dyn Game>, shell: &mut Shell<'_>) {
    ui.separator();
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let width = ui.available_width() - 110.0;
        let should_try = egui::Grid::new("start")
            .num_columns(2)
            .spacing([16.0, 8.0])
            .show(ui, |ui| show_start(ui, draft, width))
            .inner;
        if should_try && let Some(trial) = draft.begin_probe() {
            shell.ask(Command::ProbeEngine(trial));
        }
        show_probe(ui, &draft.probe);
        let games = draft.profile().map_or(saved_for.as_slice(), |profile| &profile.games);
        if games.iter().any(|game| game.abilities().spelling_trial.is_some()) {
            ui.separator();
            ui.heading(say!("bots-engine-quirks"));
            egui::Grid::new("quirks").spacing([16.0, 8.0]).show(ui, |ui| show_quirks(ui, draft));
        }
        let offered = if let Probe::Found(profile) = &draft.probe { &profile.options[..] } else { &[] };
        if !offered.is_empty() || !draft.options.is_empty() {
            ui.separator();
            ui.heading(say!("bots-options"));
            engine_options::show(ui, offered, &mut draft.options);
        }
    });
}

/// Returns whether the engine should be tried now.
fn show_start(ui: &mut Ui, draft: &mut EngineDraft, width: f32) -> bool {
    let mut should_try = false;
    let mut is_changed = false;
    for (caption, label, hint, text) in [
        (
            say!("bots-engine-command"),
            say!("bots-engine-command-label"),
            say!("bots-engine-command-hint"),
            &mut draft.command,
        ),
        (
            say!("bots-engine-folder"),
            say!("bots-engine-folder-label"),
            say!("bots-engine-folder-hint"),
            &mut draft.folder,
        ),
    ] {
        form_row(ui, caption, |ui| {
            let field = widgets::hinted_field(ui, label, hint, width, text);
            is_changed |= field.changed();
            should_try |= field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        });
    }
    if is_changed {
        draft.probe = Probe::Untried;
    }
    form_row(ui, say!("bots-engine-protocol"), |ui| {
        let found = draft.profile().map(|profile| profile.protocol);
        let title = |protocol: Protocol| protocol.title().to_owned();
        should_try |=
            choose_or_find(ui, say!("bots-engine-protocol"), &mut draft.protocol, Protocol::VARIANTS, found, title);
        let can_try = !matches!(draft.probe, Probe::Running(_)) && !draft.command.trim().is_empty();
        should_try |= ui.add_enabled(can_try, egui::Button::new(say!("bots-engine-try"))).clicked();
    });
    should_try && !draft.command.trim().is_empty()
}

fn show_probe(ui: &mut Ui, probe: &Probe) {
    let palette = theme::palette(ui);
    let (text, colour) = match probe {
        Probe::Untried => (say!("bots-engine-untried").into(), palette.muted),
        Probe::Running(_) => {
            ui.horizontal(|ui| (ui.spinner(), ui.weak(say!("bots-engine-trying"))));
            return;
        }
        Probe::Failed(why) => (wording::sentence(why), palette.bad),
        Probe::Found(profile) => {
            let name = &profile.name;
            let protocol = profile.protocol.title();
            if profile.games.is_empty() {
                (say!("bots-engine-plays-nothing", name, protocol), palette.bad)
            } else {
                let games = language::and_list(profile.games.iter().map(|game| game.title().to_lowercase()));
                (say!("bots-engine-plays", name, protocol, games), palette.good)
            }
        }
    };
    ui.add(egui::Label::new(RichText::new(text).color(colour)).selectable(true));
}

fn show_quirks(ui: &mut Ui, draft: &mut EngineDraft) {
    let found = draft.profile().map(|profile| profile.quirks).unwrap_or_default();
    let protocol = draft.known_protocol();
    let quirks = &mut draft.quirks;
    form_row(ui, say!("bots-engine-ranks"), |ui| {
        let name = |base: u8| say!("bots-engine-range", least = base, most = base + 9);
        choose_or_find(ui, say!("bots-engine-rank-numbers"), &mut quirks.rank_base, &[0, 1], found.rank_base, name)
    });
    form_row(ui, say!("bots-engine-horse-elephant"), |ui| {
        let name = |letters| match letters {
            PieceLetters::Nb => say!("bots-engine-letters-nb").to_owned(),
            PieceLetters::He => say!("bots-engine-letters-he").to_owned(),
        };
        choose_or_find(
            ui,
            say!("bots-engine-piece-letters"),
            &mut quirks.piece_letters,
            PieceLetters::VARIANTS,
            found.piece_letters,
            name,
        )
    });
    if protocol == Some(Protocol::Ucci) {
        form_row(ui, say!("bots-engine-time-in"), |ui| {
            let name = |unit| match unit {
                TimeUnit::Seconds => say!("bots-engine-seconds").to_owned(),
                TimeUnit::Milliseconds => say!("bots-engine-milliseconds").to_owned(),
            };
            choose_or_find(
                ui,
                say!("bots-engine-time-unit"),
                &mut quirks.time_unit,
                TimeUnit::VARIANTS,
                found.time_unit,
                name,
            )
        });
    }
}

/// A choice that `None` leaves to Ringside. Returns whether it changed.
fn choose_or_find<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    current: &mut Option<T>,
    choices: &[T],
    found: Option<T>,
    name: impl Fn(T) -> String,
) -> bool {
    let automatic = found
        .map_or(say!("bots-engine-automatic").into(), |found| say!("bots-engine-automatic-found", found = name(found)));
    let choices = std::iter::once(None).chain(choices.iter().copied().map(Some));
    widgets::choose(ui, label, CHOICE_WIDTH, current, choices, |choice| choice.map_or_else(|| automatic.clone(), &name))
}
