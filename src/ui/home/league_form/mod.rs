//! A whole league in one form: game, players and time, with the rest folded away.

mod ending;
mod length;
mod more;
mod openings;
mod players;
mod preview;
mod sandbox;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use eframe::egui::{self, DragValue, Label, RichText, Ui};

use super::commands::HomeCommand;
use super::time_field::TimeField;
use super::{fields, rules_field};
use crate::desk;
use crate::desk::people::Pick;
use crate::formats::league_file::{PRESETS, Preset};
use crate::games::{Game, Opening};
use crate::league::{self, Settings, Terms};
use crate::players::TimeControl;
use crate::store::{Bot, BotId};
use crate::ui::command::Tab;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, theme, wording};
use length::Length;
use openings::OpeningsField;
use players::PlayerPicker;
use preview::Preview;

const USUAL_GAMES_PER_PAIR: u32 = 10;

pub struct LeagueForm {
    /// Unique to each form, so that none inherits what another has scrolled to or unfolded.
    key: u64,
    settings: Settings,
    preset: Option<Preset>,
    time: TimeField,
    openings: OpeningsField,
    players: PlayerPicker,
    /// With a number, it is a club's first season.
    divisions: Option<usize>,
    preview: Preview,
    length: Length,
}

/// What a form that is filled in would start, beside its settings.
#[derive(Clone, PartialEq)]
struct Proposal {
    time: TimeControl,
    entries: Vec<(Pick, Terms)>,
    games: u64,
}

impl Proposal {
    fn has_people(&self) -> bool {
        self.entries.iter().any(|(pick, _)| matches!(pick, Pick::Person(_)))
    }
}

fn part(ui: &mut Ui, rect: egui::Rect) -> Ui {
    ui.new_child(egui::UiBuilder::new().max_rect(rect))
}

impl LeagueForm {
    /// For the user's own bots.
    pub fn for_library(game: &'static dyn Game, bots: &[Bot]) -> LeagueForm {
        LeagueForm::new(None, game, players::own_bots(game, bots))
    }

    pub fn new(preset: Option<Preset>, game: &'static dyn Game, players: Vec<BotId>) -> LeagueForm {
        static NEXT_KEY: AtomicU64 = AtomicU64::new(0);
        let mut form = LeagueForm {
            key: NEXT_KEY.fetch_add(1, Ordering::Relaxed),
            settings: Settings { seed: desk::new_seed(), ..Settings::new(say!("home-form-usual-name"), game) },
            preset,
            time: TimeField::new(TimeControl::default()),
            openings: OpeningsField::default(),
            players: PlayerPicker::default(),
            divisions: None,
            preview: Preview::default(),
            length: Length::default(),
        };
        form.players.pick_only(players);
        form.restart(game, &[]);
        form
    }

    /// From the preset, or else from the usual settings of `game`. Another game begins with its own players.
    fn restart(&mut self, game: &'static dyn Game, bots: &[Bot]) {
        let usual = || Settings { games_per_pair: USUAL_GAMES_PER_PAIR, ..Settings::new("", game) };
        let base = self.preset.map_or_else(usual, Preset::settings);
        if base.game != self.settings.game {
            self.players.pick_only(players::own_bots(base.game, bots));
        }
        self.time = TimeField::new(base.time);
        self.openings = OpeningsField::of(&base);
        self.settings = Settings { name: self.settings.name.clone(), seed: self.settings.seed, ..base };
        self.openings.apply(&mut self.settings);
    }

    pub fn set_openings(&mut self, game: &'static dyn Game, name: String, openings: Vec<Opening>) {
        // The form may have moved on to another game while the dialog was open.
        if game == self.settings.game {
            self.openings.take_file(name, openings, &mut self.settings);
        }
    }

    /// Breaks when the form is cancelled.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        self.drop_what_does_not_apply();
        let proposal = self.proposal();
        // The columns come first, for the Tab key.
        let (columns, footer) = ui.available_rect_before_wrap().split_top_bottom_at_y(ui.max_rect().bottom() - 58.0);
        let columns = columns.with_max_y(columns.bottom() - theme::GAP);
        let mut body = part(ui, columns);
        let width = ((columns.width() - 2.0 * theme::GAP) / 3.0).floor();
        let place = (self.key, self.settings.game.id());
        let area = || egui::ScrollArea::vertical().id_salt(place).auto_shrink(false);
        widgets::strip(&mut body, "game", Edge::Left, width, |ui| {
            widgets::full_card(ui, |ui| {
                ui.heading(say!("home-form-game"));
                area().show(ui, |ui| self.show_game(ui, shell));
            });
        });
        widgets::strip(&mut body, "players", Edge::Left, width, |ui| {
            widgets::full_card(ui, |ui| self.show_players(ui, area(), shell));
        });
        widgets::full_card(&mut body, |ui| {
            ui.heading(say!("home-form-time"));
            area().show(ui, |ui| {
                self.show_time(ui);
                self.length.show(ui, &mut self.settings, proposal.as_ref().ok(), shell);
                self.show_more(ui, shell);
            });
        });
        let mut footer = part(ui, footer);
        widgets::card(&mut footer, |ui| self.show_footer(ui, proposal, shell))
    }

    fn show_game(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        if let Some(game) = fields::game_field(ui, self.settings.game, shell) {
            self.preset = None;
            self.restart(game, shell.bots);
        }
        let presets = std::iter::once(None).chain(PRESETS.iter().copied().map(Some));
        let title = |preset: &Option<Preset>| preset.map_or(say!("home-form-no-preset"), Preset::title).to_owned();
        if fields::choice(ui, say!("home-form-preset"), &mut self.preset, presets, title) {
            self.restart(self.settings.game, shell.bots);
            shell.ask(Command::Home(HomeCommand::ChooseGame(self.settings.game)));
        }
        let usual = say!("home-form-preset-note");
        fields::note(ui, self.preset.map_or(usual, Preset::description));
        let Settings { game, rules, game_settings, .. } = &mut self.settings;
        if rules_field::show(ui, say!("home-field-rules"), *game, rules, game_settings)
            && self.openings == OpeningsField::Varied
        {
            self.settings.use_default_openings();
        }
        self.preview.show(ui, &self.settings);
    }

    fn show_players(&mut self, ui: &mut Ui, area: egui::ScrollArea, shell: &mut Shell<'_>) {
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == self.settings.game).collect();
        self.players.show_tools(ui, say!("home-form-players"), &bots);
        ui.scope(|ui| {
            if let Ok(time) = self.time.value() {
                self.players.offer_time_to_heavy_bots(ui, shell, &bots, self.settings.simulate, time);
            }
        });
        let (list, advice) = ui.available_rect_before_wrap().split_top_bottom_at_y(ui.max_rect().bottom() - 76.0);
        self.players.show_list(&mut part(ui, list), area, &bots, self.settings.format);
        let is_first_person =
            self.players.show_person_field(&mut part(ui, advice.with_min_y(advice.top() + theme::GAP)));
        // People have no time for as many games as bots.
        if is_first_person && self.settings.games_per_pair == USUAL_GAMES_PER_PAIR {
            self.settings.games_per_pair = 1;
        }
        let ui = &mut part(ui, advice.with_min_y(advice.bottom() - theme::ROW_HEIGHT));
        let button = |ui: &mut Ui, (): &mut ()| {
            if ui.button(say!("home-form-add-player")).on_hover_text(say!("home-form-add-player-hint")).clicked() {
                shell.ask(Command::Show(Tab::Bots));
            }
        };
        widgets::split_row(ui, &mut (), button, |ui, ()| drop(ui.weak(say!("home-form-bot-missing"))));
    }

    fn show_time(&mut self, ui: &mut Ui) {
        self.time.show_explained(ui);
        let games = &mut self.settings.games_per_pair;
        fields::field(ui, say!("home-form-games-per-pair"), |ui| {
            ui.add(DragValue::new(games).range(1..=league::MAX_GAMES));
            ui.weak(if games.is_multiple_of(2) { say!("home-form-games-even") } else { say!("home-form-games-odd") });
        });
    }

    /// Or what keeps the league from starting.
    fn proposal(&self) -> anyhow::Result<Proposal> {
        league::valid_name(&self.settings.name)?;
        let players = self.players.picked.len();
        anyhow::ensure!(players >= 2, say!("home-form-too-few-players"));
        let divisions = self.divisions.unwrap_or(1);
        anyhow::ensure!(players >= 2 * divisions, say!("home-form-division-too-small"));
        let games = (divisions as u64 - 1) * self.settings.games_for(players / divisions)
            + self.settings.games_for(players / divisions + players % divisions);
        Ok(Proposal { time: self.time.value()?, entries: self.players.entries()?, games })
    }

    fn show_footer(
        &mut self,
        ui: &mut Ui,
        proposal: anyhow::Result<Proposal>,
        shell: &mut Shell<'_>,
    ) -> ControlFlow<()> {
        let mut flow = ControlFlow::Continue(());
        let buttons = |ui: &mut Ui, form: &mut LeagueForm| {
            let start =
                ui.add_enabled_ui(proposal.is_ok(), |ui| widgets::primary_button(ui, say!("home-form-start"))).inner;
            if start.clicked()
                && let Ok(Proposal { time, entries, .. }) = &proposal
            {
                let settings = Settings { time: *time, ..form.settings.clone() };
                shell.ask(Command::StartLeague(settings.into(), entries.clone(), form.divisions));
            }
            if ui.button(say!("button-cancel")).clicked() {
                flow = ControlFlow::Break(());
            }
        };
        widgets::split_row(ui, self, buttons, |ui, form| {
            ui.weak(say!("home-form-name"));
            widgets::text_field(ui, say!("home-form-league-name"), 240.0, &mut form.settings.name);
            ui.add_space(theme::GAP);
            let text = match &proposal {
                Ok(Proposal { entries, games, .. }) => {
                    RichText::new(say!("home-form-size", players = entries.len(), games))
                }
                Err(why) => RichText::new(wording::sentence(&why.to_string())).color(theme::palette(ui).warning),
            };
            ui.add(Label::new(text).wrap());
        });
        flow
    }
}
