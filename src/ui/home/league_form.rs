//! A whole league in one form.

use std::ops::ControlFlow;

use eframe::egui::{self, DragValue, RichText, Ui};
use strum::VariantArray;

use crate::competition::{Format, Schedule};
use crate::formats::league_file::{PRESETS, Preset};
use crate::games;
use crate::league::{self, MAX_CONCURRENCY, Settings};
use crate::players::TimeControl;
use crate::runner;
use crate::store::{Bot, BotId};
use crate::ui::widgets::{self, Edge, form_row};
use crate::ui::{Command, Shell, actions, theme, wording};

const FIELD_WIDTH: f32 = 260.0;

pub struct LeagueForm {
    settings: Settings,
    preset: Option<Preset>,
    /// As typed. With it, a clock runs through the game; without it, each move has a fixed time.
    clock: Option<String>,
    move_time_ms: u64,
    /// In the order that they were picked, since a gauntlet belongs to the first.
    players: Vec<BotId>,
    search: String,
}

impl LeagueForm {
    pub fn new(bots: &[Bot]) -> LeagueForm {
        let game = bots.first().map_or(games::ALL[0], |bot| bot.game);
        let mut form = LeagueForm {
            settings: Settings { seed: actions::new_seed(), ..Settings::new("My league", game) },
            preset: None,
            clock: None,
            move_time_ms: 2000,
            players: bots.iter().filter(|bot| !bot.house && bot.game == game).map(|bot| bot.id).collect(),
            search: String::new(),
        };
        form.restart_from(Settings { games_per_pair: 10, ..Settings::new("", game) });
        form
    }

    fn restart_from(&mut self, base: Settings) {
        match base.time {
            TimeControl::PerMove { ms } => (self.clock, self.move_time_ms) = (None, ms),
            clock => self.clock = Some(clock.to_string()),
        }
        self.settings = Settings { name: self.settings.name.clone(), seed: self.settings.seed, ..base };
    }

    /// Breaks when the form is cancelled.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == self.settings.game).collect();
        self.players.retain(|id| bots.iter().any(|bot| bot.id == *id));
        let flow = widgets::strip(ui, "start", Edge::Bottom, 60.0, |ui| {
            widgets::full_card(ui, |ui| self.show_footer(ui, shell))
        });
        widgets::strip(ui, "settings", Edge::Left, 470.0, |ui| {
            widgets::full_card(ui, |ui| {
                ui.heading("New league");
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    egui::Grid::new("settings").spacing([16.0, 10.0]).show(ui, |ui| {
                        self.show_game(ui);
                        self.show_schedule(ui);
                        self.show_time(ui);
                    });
                });
            });
        });
        widgets::full_card(ui, |ui| self.show_players(ui, &bots));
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
            form_row(ui, "Rules", |ui| widgets::choose(ui, "Rules", FIELD_WIDTH, rules, choices, Clone::clone));
        }
        for setting in game.settings() {
            let value = self.settings.game_settings.entry(setting.key.into()).or_insert(setting.default);
            form_row(ui, setting.label, |ui| ui.add(DragValue::new(value).range(setting.range.clone())));
        }
        form_row(ui, "Scripts", |ui| ui.checkbox(&mut self.settings.simulate, "may call arena.simulate"));
    }

    fn show_schedule(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        form_row(ui, "Format", |ui| {
            let name = |format: &Format| wording::sentence(&format.to_string().replace('-', " "));
            widgets::choose(ui, "Format", FIELD_WIDTH, &mut settings.format, Format::VARIANTS.iter().copied(), name);
        });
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
        form_row(ui, "Seed", |ui| {
            ui.add(DragValue::new(&mut settings.seed).range(0..=u32::MAX));
            ui.weak("the same seed gives the same games");
        });
    }

    fn show_time(&mut self, ui: &mut Ui) {
        form_row(ui, "Time", |ui| {
            let mut runs_on = self.clock.is_some();
            let name = |runs_on: &bool| if *runs_on { "For the game" } else { "For each move" }.to_owned();
            if widgets::choose(ui, "Kind of time limit", 140.0, &mut runs_on, [false, true], name) {
                self.clock = runs_on.then(|| "10+0.1".into());
            }
            match &mut self.clock {
                Some(text) => {
                    widgets::text_field(ui, "Time control", 112.0, text).on_hover_text("[moves/]seconds[+increment]")
                }
                None => ui.add(
                    DragValue::new(&mut self.move_time_ms).range(TimeControl::MOVE_TIME_RANGE).speed(10).suffix(" ms"),
                ),
            };
        });
        form_row(ui, "Games at once", |ui| {
            let mut count = self.settings.concurrency.unwrap_or_else(runner::default_concurrency);
            if ui.add(DragValue::new(&mut count).range(1..=MAX_CONCURRENCY).speed(0.05)).changed() {
                self.settings.concurrency = Some(count);
            }
        });
    }

    fn show_players(&mut self, ui: &mut Ui, bots: &[&Bot]) {
        let wanted = self.search.to_lowercase();
        let listed: Vec<&Bot> = bots.iter().copied().filter(|bot| bot.name.to_lowercase().contains(&wanted)).collect();
        let tools = |ui: &mut Ui, form: &mut &mut LeagueForm| {
            if ui.button("Pick none").clicked() {
                form.players.clear();
            }
            if ui.button("Pick all").clicked() {
                let missing: Vec<BotId> =
                    listed.iter().map(|bot| bot.id).filter(|id| !form.players.contains(id)).collect();
                form.players.extend(missing);
            }
            widgets::text_field(ui, "Search", 150.0, &mut form.search);
        };
        widgets::split_row(ui, &mut &mut *self, tools, |ui, _| drop(ui.heading("Players")));
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, listed.len(), |ui, rows| {
            for bot in &listed[rows] {
                let place = self.players.iter().position(|id| *id == bot.id);
                let note = match place {
                    Some(0) if self.settings.format == Format::Gauntlet => "runs the gauntlet".into(),
                    _ if bot.house => "house bot".into(),
                    _ => format!("version {}", bot.version),
                };
                let row = |ui: &mut Ui, players: &mut Vec<BotId>| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    match (ui.checkbox(&mut place.is_some(), &bot.name).changed(), place) {
                        (true, Some(place)) => drop(players.remove(place)),
                        (true, None) => players.push(bot.id),
                        _ => {}
                    }
                };
                widgets::split_row(ui, &mut self.players, |ui, _| drop(ui.weak(note)), row);
            }
        });
    }

    /// The settings and the number of games, or what keeps the league from starting.
    fn outcome(&self) -> anyhow::Result<(Settings, u64)> {
        league::valid_name(&self.settings.name)?;
        anyhow::ensure!(self.players.len() >= 2, "pick two players or more");
        let time =
            self.clock.as_ref().map_or(Ok(TimeControl::PerMove { ms: self.move_time_ms }), |text| text.parse())?;
        let Settings { format, games_per_pair, .. } = self.settings;
        let games = Schedule { format, players: self.players.len(), games_per_pair }.total();
        Ok((Settings { time, ..self.settings.clone() }, games))
    }

    fn show_footer(&self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let (outcome, mut flow) = (self.outcome(), ControlFlow::Continue(()));
        let buttons = |ui: &mut Ui, (): &mut ()| {
            let start = ui.add_enabled_ui(outcome.is_ok(), |ui| widgets::primary_button(ui, "Start the league")).inner;
            if let (true, Ok((settings, _))) = (start.clicked(), &outcome) {
                shell.ask(Command::StartLeague(settings.clone().into(), self.players.clone()));
            }
            if ui.button("Cancel").clicked() {
                flow = ControlFlow::Break(());
            }
        };
        widgets::split_row(ui, &mut (), buttons, |ui, ()| {
            let text = match &outcome {
                Ok((_, games)) => {
                    RichText::new(format!("{} players, {}", self.players.len(), wording::counted(*games, "game")))
                }
                Err(why) => RichText::new(wording::sentence(&why.to_string())).color(theme::palette(ui).warning),
            };
            widgets::cut_label(ui, text);
        });
        flow
    }
}
