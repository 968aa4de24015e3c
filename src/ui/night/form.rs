//! The short form for a new night.

use std::net::SocketAddr;

use eframe::egui::{self, CollapsingHeader, DragValue, Label, RichText, Ui};

use super::commands::NightCommand;
use super::reach;
use super::rules::{self, RuleTexts};
use crate::competition::Format;
use crate::desk;
use crate::games::Game;
use crate::league::night::NightRules;
use crate::league::{self, Settings};
use crate::players::TimeControl;
use crate::ui::home::{TimeField, fields, rules_field};
use crate::ui::{Shell, theme, widgets, wording};

const FORMATS: [Format; 3] = [Format::RoundRobin, Format::Swiss, Format::Knockout];
/// So that the first entrant has someone to play.
const HOUSE_BOTS: usize = 2;
/// With this much room below them, the other settings begin unfolded.
const ROOM_TO_SPARE: f32 = 400.0;
/// Above the button, for what keeps the night from opening.
const OBSTACLE_HEIGHT: f32 = 44.0;

pub struct NightForm {
    settings: Settings,
    time: TimeField,
    rules: NightRules,
    texts: RuleTexts,
    has_house_bots: bool,
}

impl NightForm {
    pub fn new(game: &'static dyn Game) -> NightForm {
        NightForm {
            settings: Settings::new(say!("night-default-name"), game),
            time: TimeField::new(TimeControl::default()),
            rules: NightRules { has_ladder: true, ..NightRules::default() },
            texts: RuleTexts::default(),
            has_house_bots: true,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, listen: SocketAddr, shell: &mut Shell<'_>) {
        if self.settings.game != shell.game {
            self.settings.game = shell.game;
            self.settings.rules = None;
            self.settings.game_settings.clear();
        }
        ui.heading(say!("night-form-title"));
        // The fields come before the button, for the Tab key.
        let height = ui.available_height() - OBSTACLE_HEIGHT - theme::ROW_HEIGHT - 1.5 * theme::GAP;
        egui::ScrollArea::vertical().max_height(height).auto_shrink(false).show(ui, |ui| {
            self.show_main(ui, shell);
            reach::show(ui, listen, shell);
            let more = CollapsingHeader::new(say!("night-form-more"))
                .id_salt("more")
                .default_open(ui.available_height() > ROOM_TO_SPARE);
            more.show_unindented(ui, |ui| self.show_more(ui));
        });
        self.show_footer(ui, shell);
    }

    fn show_main(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let width = ui.available_width();
        fields::game_field(ui, self.settings.game, shell);
        fields::field(ui, say!("night-form-name"), |ui| {
            widgets::text_field(ui, say!("night-form-name-label"), width, &mut self.settings.name)
        });
        self.time.show_explained(ui);
        self.texts.show_deadline(ui);
        ui.checkbox(&mut self.rules.has_ladder, say!("night-form-ladder"));
        let label =
            if self.rules.has_ladder { say!("night-form-final-format") } else { say!("night-form-league-format") };
        fields::choice(ui, label, &mut self.settings.format, FORMATS, |format| format.title().into());
        let without_ladder = say!("night-form-without-ladder");
        fields::note(ui, if self.rules.has_ladder { self.settings.format.description() } else { without_ladder });
    }

    fn show_more(&mut self, ui: &mut Ui) {
        let Settings { game, rules, game_settings, games_per_pair, .. } = &mut self.settings;
        rules_field::show(ui, say!("night-form-rules"), *game, rules, game_settings);
        fields::field(ui, say!("night-form-games-per-pair"), |ui| {
            ui.add(DragValue::new(games_per_pair).range(1..=1000))
        });
        ui.checkbox(&mut self.has_house_bots, say!("night-form-house-bots"));
        for switch in [rules::APPROVAL, rules::SUSPENSE] {
            switch.show(ui, &mut self.rules);
        }
        self.texts.show_welcome(ui);
        self.texts.show_prizes(ui);
    }

    /// Or what keeps the night from opening.
    fn proposal(&self) -> anyhow::Result<(Settings, NightRules)> {
        league::valid_name(&self.settings.name)?;
        let mut rules = self.rules.clone();
        self.texts.change_from(&RuleTexts::default())?(&mut rules);
        rules.check()?;
        Ok((Settings { time: self.time.value()?, ..self.settings.clone() }, rules))
    }

    fn show_footer(&self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let proposal = self.proposal();
        let why = proposal.as_ref().err().map(|why| wording::sentence(&why.to_string())).unwrap_or_default();
        let area =
            egui::ScrollArea::vertical().id_salt("obstacle").min_scrolled_height(0.0).max_height(OBSTACLE_HEIGHT);
        area.auto_shrink(false).show(ui, |ui| {
            ui.add(Label::new(RichText::new(why).small().color(theme::palette(ui).warning)).wrap());
        });
        let button =
            ui.add_enabled_ui(proposal.is_ok(), |ui| widgets::primary_button(ui, say!("night-open-to-room"))).inner;
        if button.clicked()
            && !button.double_clicked()
            && let Ok((mut settings, rules)) = proposal
        {
            settings.seed = desk::new_seed();
            settings.use_format(settings.format);
            settings.use_default_openings();
            let house = shell.bots.iter().filter(|bot| bot.house && bot.game == settings.game);
            let bots = house.take(if self.has_house_bots { HOUSE_BOTS } else { 0 }).map(|bot| bot.id).collect();
            shell.ask(NightCommand::Create(settings.into(), rules, bots).into());
        }
    }
}
