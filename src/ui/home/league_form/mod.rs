//! A whole league in one form.

mod ending;
mod layout;
mod openings;
mod players;
mod sandbox;

use std::ops::ControlFlow;

use eframe::egui::{self, DragValue, RichText, Ui};
use strum::VariantArray;

use super::time_field::TimeField;
use crate::competition::Format;
use crate::desk;
use crate::formats::league_file::{PRESETS, Preset};
use crate::games::{self, Game, Opening};
use crate::league::{self, MAX_CONCURRENCY, Settings};
use crate::players::TimeControl;
use crate::store::{Bot, BotId};
use crate::ui::widgets::{self, Edge, form_row};
use crate::ui::{Command, Shell, theme, wording};
use layout::FIELD_WIDTH;
use openings::OpeningsField;
use players::PlayerPicker;

pub struct LeagueForm {
    settings: Settings,
    preset: Option<Preset>,
    time: TimeField,
    openings: OpeningsField,
    players: PlayerPicker,
    /// With a number, it is a club's first season.
    divisions: Option<usize>,
}

impl LeagueForm {
    /// For the user's own bots.
    pub fn for_library(bots: &[Bot]) -> LeagueForm {
        let game = bots.first().map_or(games::ALL[0], |bot| bot.game);
        LeagueForm::new(
            None,
            game,
            bots.iter().filter(|bot| !bot.house && bot.game == game && !bot.has_fault()).map(|bot| bot.id).collect(),
        )
    }

    pub fn new(preset: Option<Preset>, game: &'static dyn Game, players: Vec<BotId>) -> LeagueForm {
        let mut form = LeagueForm {
            settings: Settings { seed: desk::new_seed(), ..Settings::new("My league", game) },
            preset,
            time: TimeField::new(TimeControl::default()),
            openings: OpeningsField::default(),
            players: PlayerPicker::default(),
            divisions: None,
        };
        form.players.picked = players.into_iter().map(Into::into).collect();
        form.restart_from(preset.map_or(Settings { games_per_pair: 10, ..Settings::new("", game) }, Preset::settings));
        form
    }

    fn restart_from(&mut self, base: Settings) {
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
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == self.settings.game).collect();
        let flow = widgets::strip(ui, "start", Edge::Bottom, 60.0, |ui| {
            widgets::full_card(ui, |ui| self.show_footer(ui, shell))
        });
        widgets::strip(ui, "settings", Edge::Left, 470.0, |ui| {
            widgets::full_card(ui, |ui| {
                ui.heading("New league");
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    egui::Grid::new("settings").spacing([16.0, 8.0]).show(ui, |ui| {
                        self.show_game(ui);
                        self.show_schedule(ui);
                        self.show_time(ui);
                        if self.settings.game.abilities().has_squares() {
                            self.openings.show(ui, &mut self.settings, shell);
                            if self.settings.game.abilities().takes(games::PlayerKind::Engine) {
                                show_engine_limits(ui, &mut self.settings);
                                ending::show_adjudication(ui, &mut self.settings.adjudication);
                            }
                            sandbox::show(ui, &mut self.settings);
                        }
                    });
                });
            });
        });
        widgets::full_card(ui, |ui| {
            if let Ok(time) = self.time.value() {
                self.players.offer_time_to_heavy_bots(ui, shell, &bots, self.settings.simulate, time);
            }
            self.players.show(ui, &bots, self.settings.format);
        });
        flow
    }

    fn show_game(&mut self, ui: &mut Ui) {
        form_row(ui, "Name", |ui| widgets::text_field(ui, "League name", FIELD_WIDTH, &mut self.settings.name));
        form_row(ui, "Preset", |ui| {
            let choices = std::iter::once(None).chain(PRESETS.iter().copied().map(Some));
            let name = |preset: &Option<Preset>| preset.map_or("None", |preset| preset.name).to_owned();
            if widgets::choose(ui, "Preset", FIELD_WIDTH, &mut self.preset, choices, name) {
                self.restart_from(self.preset.map_or(Settings::new("", self.settings.game), Preset::settings));
            }
        });
        form_row(ui, "Game", |ui| {
            let mut game = self.settings.game;
            if widgets::choose_game(ui, FIELD_WIDTH, &mut game) {
                self.preset = None;
                self.restart_from(Settings { games_per_pair: self.settings.games_per_pair, ..Settings::new("", game) });
            }
        });
        let game = self.settings.game;
        if let rule_sets @ [default, _, ..] = game.rule_sets() {
            let rules = self.settings.rules.get_or_insert_with(|| (*default).into());
            let choices = rule_sets.iter().map(|&name| name.to_owned());
            let mut changed = false;
            form_row(ui, "Rules", |ui| {
                changed = widgets::choose(ui, "Rules", FIELD_WIDTH, rules, choices, Clone::clone)
            });
            if changed && self.openings == OpeningsField::Varied {
                self.settings.use_default_openings();
            }
        }
        for setting in game.settings() {
            let value = self.settings.game_settings.entry(setting.key.into()).or_insert(setting.default);
            let before = *value;
            if setting.is_switch() {
                let mut is_on = before == 1;
                form_row(ui, "", |ui| ui.checkbox(&mut is_on, setting.label));
                *value = is_on.into();
            } else {
                form_row(ui, setting.label, |ui| ui.add(DragValue::new(value).range(setting.range.clone())));
            }
            if *value != before && self.openings == OpeningsField::Varied {
                self.settings.use_default_openings();
            }
        }
        form_row(ui, "Scripts", |ui| ui.checkbox(&mut self.settings.simulate, "may call arena.simulate"));
    }

    fn show_schedule(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        form_row(ui, "Format", |ui| {
            let name = |format: &Format| wording::sentence(&format.to_string().replace('-', " "));
            let mut format = settings.format;
            if widgets::choose(ui, "Format", FIELD_WIDTH, &mut format, Format::VARIANTS.iter().copied(), name) {
                settings.use_format(format);
            }
        });
        match settings.format {
            Format::RoundRobin => {
                form_row(ui, "Seasons", |ui| optional(ui, "in divisions", &mut self.divisions, 3, 50))
            }
            Format::Swiss => form_row(ui, "Rounds", |ui| optional(ui, "a fixed number", &mut settings.rounds, 5, 1000)),
            Format::Knockout => form_row(ui, "Seeded", |ui| {
                (ui.add(DragValue::new(&mut settings.seeds).range(0..=1000)), ui.weak("of those picked first"))
            }),
            Format::Gauntlet | Format::Pyramid => {}
        }
        self.divisions.take_if(|_| settings.format != Format::RoundRobin);
        settings.rounds.take_if(|_| settings.format != Format::Swiss);
        settings.seeds *= u32::from(settings.format == Format::Knockout);
        form_row(ui, "Games a pair", |ui| {
            ui.add(DragValue::new(&mut settings.games_per_pair).range(1..=league::MAX_GAMES));
            ui.weak(if settings.games_per_pair.is_multiple_of(2) {
                "half from each side"
            } else {
                "an even number is fairer"
            });
        });
        form_row(ui, "Points", |ui| {
            let points = &mut settings.points;
            for (value, what) in
                [(&mut points.win, " a win"), (&mut points.draw, " a draw"), (&mut points.loss, " a loss")]
            {
                ui.add(DragValue::new(value).range(-1000.0..=1000.0).speed(0.05).max_decimals(1).suffix(what));
            }
        });
        ending::show_tie_breaks(ui, &mut settings.tie_breaks);
        form_row(ui, "Seed", |ui| {
            ui.add(DragValue::new(&mut settings.seed).range(0..=u32::MAX));
            ui.weak("same seed, same games");
        });
    }

    fn show_time(&mut self, ui: &mut Ui) {
        form_row(ui, "Time", |ui| self.time.show(ui));
        if matches!(self.time.value(), Ok(TimeControl::Game { .. })) {
            form_row(ui, "One move", |ui| {
                optional(ui, "at most, in ms", &mut self.settings.max_move_time_ms, 5000, 3_600_000)
            });
        }
        form_row(ui, "Margin", |ui| {
            ui.add(DragValue::new(&mut self.settings.margin_ms).range(0..=60_000).speed(5).suffix(" ms"));
            ui.weak("an answer may be this late");
        });
        if self.players.picked.len() == 2 && self.settings.format.is_fixed() {
            ending::show_sprt(ui, &mut self.settings.sprt);
        } else {
            self.settings.sprt = None;
        }
        form_row(ui, "Games at once", |ui| {
            optional(ui, "a fixed number", &mut self.settings.concurrency, 1, MAX_CONCURRENCY);
        });
    }

    /// The time and the number of games, or what keeps the league from starting.
    fn outcome(&self) -> anyhow::Result<(TimeControl, u64)> {
        league::valid_name(&self.settings.name)?;
        anyhow::ensure!(self.players.picked.len() >= 2, "pick two players or more");
        let time = self.time.value()?;
        self.players.entries()?;
        let players = self.players.picked.len();
        let divisions = self.divisions.unwrap_or(1);
        anyhow::ensure!(players >= 2 * divisions, "each division needs two players");
        let games = (divisions as u64 - 1) * self.settings.games_for(players / divisions)
            + self.settings.games_for(players / divisions + players % divisions);
        Ok((time, games))
    }

    fn show_footer(&self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let outcome = self.outcome();
        let mut flow = ControlFlow::Continue(());
        let buttons = |ui: &mut Ui, (): &mut ()| {
            let start = ui.add_enabled_ui(outcome.is_ok(), |ui| widgets::primary_button(ui, "Start the league")).inner;
            if start.clicked()
                && let (&Ok((time, _)), Ok(entries)) = (&outcome, self.players.entries())
            {
                shell.ask(Command::StartLeague(
                    Settings { time, ..self.settings.clone() }.into(),
                    entries,
                    self.divisions,
                ));
            }
            if ui.button("Cancel").clicked() {
                flow = ControlFlow::Break(());
            }
        };
        widgets::split_row(ui, &mut (), buttons, |ui, ()| {
            let text = match &outcome {
                Ok((_, games)) => RichText::new(format!(
                    "{} players, {}",
                    self.players.picked.len(),
                    wording::counted(*games, "game")
                )),
                Err(why) => RichText::new(wording::sentence(&why.to_string())).color(theme::palette(ui).warning),
            };
            widgets::cut_label(ui, text);
        });
        flow
    }
}

fn show_engine_limits(ui: &mut Ui, settings: &mut Settings) {
    form_row(ui, "Engines", |ui| ui.checkbox(&mut settings.ponder, "ponder on the opponent's time"));
    form_row(ui, "Memory", |ui| optional(ui, "limit it, in MB", &mut settings.memory_mb, 350, 1 << 20));
    form_row(ui, "Depth", |ui| optional(ui, "limit the depth", &mut settings.depth, 8, 200));
    form_row(ui, "Nodes", |ui| optional(ui, "limit the nodes", &mut settings.nodes, 100_000, 1_000_000_000_000));
}

/// A number from 1 to `most` that a check box switches on.
fn optional<T: egui::emath::Numeric>(ui: &mut Ui, label: &str, value: &mut Option<T>, first: T, most: T) {
    if let Some(number) = ending::switch(ui, label, value, first) {
        let speed = (number.to_f64() / 100.0).max(0.05);
        ui.add(DragValue::new(number).range(T::from_f64(1.0)..=most).speed(speed));
    }
}
