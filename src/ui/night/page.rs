//! One night: the way in on the left, and beside it a heading and the organizer's pages.

use std::net::SocketAddr;

use eframe::egui::{self, Label, RichText, Ui};
use strum::VariantArray;

use super::commands::NightCommand;
use super::copies::CopiesPage;
use super::door;
use super::entrants::EntrantsPage;
use super::ladder::LadderPage;
use super::overview::{Overview, can_play};
use super::prizes::PrizesPage;
use super::rules::SettingsPage;
use crate::store::nights::NightId;
use crate::system::language::sentences;
use crate::ui::backend::Query;
use crate::ui::widgets::{self, Edge, league_controls};
use crate::ui::{Command, Shell, theme, wording};

const DOOR_WIDTHS: egui::Rangef = egui::Rangef { min: 310.0, max: 460.0 };

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Page {
    Entrants,
    Ladder,
    Copies,
    Prizes,
    Settings,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Page::Entrants => say!("night-page-entrants"),
            Page::Ladder => say!("night-page-ladder"),
            Page::Copies => say!("night-page-copies"),
            Page::Prizes => say!("night-page-prizes"),
            Page::Settings => say!("night-page-settings"),
        }
    }
}

pub struct NightPage {
    pub night: NightId,
    overview: Query<NightId, Overview>,
    page: Page,
    pub entrants: EntrantsPage,
    ladder: LadderPage,
    copies: CopiesPage,
    prizes: PrizesPage,
    settings: SettingsPage,
}

impl NightPage {
    pub fn new(night: NightId) -> NightPage {
        NightPage {
            night,
            overview: Query::default(),
            page: Page::Entrants,
            entrants: EntrantsPage::default(),
            ladder: LadderPage::default(),
            copies: CopiesPage::default(),
            prizes: PrizesPage::default(),
            settings: SettingsPage::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, listen: SocketAddr, shell: &mut Shell<'_>) {
        let Some(overview) = self.overview.get(shell.backend, self.night, Overview::read) else {
            // It is not read yet, or a command has deleted it.
            return other_nights_button(ui, shell);
        };
        self.copies.follow(ui, &overview, shell);
        let width = DOOR_WIDTHS.clamp(ui.available_width() * 0.24).floor();
        widgets::strip(ui, "door", Edge::Left, width, |ui| {
            widgets::full_card(ui, |ui| door::show(ui, &overview.night, listen, shell));
        });
        widgets::card(ui, |ui| show_heading(ui, &overview, shell));
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        widgets::full_card(ui, |ui| {
            self.show_choice(ui, &overview);
            ui.push_id(self.page as usize, |ui| match self.page {
                Page::Entrants => self.entrants.show(ui, &overview, self.copies.found(), shell),
                Page::Ladder => self.ladder.show(ui, &overview.night, shell),
                Page::Copies => self.copies.show(ui, &overview, shell),
                Page::Prizes => self.prizes.show(ui, &overview, shell),
                Page::Settings => self.settings.show(ui, &overview.night, shell),
            });
        });
        self.entrants.dialog.take_if(|dialog| dialog.show(ui, self.night, shell).is_break());
    }

    fn show_choice(&mut self, ui: &mut Ui, overview: &Overview) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &page in Page::VARIANTS.iter().filter(|&&page| page != Page::Ladder || overview.night.rules.has_ladder)
            {
                let title = match (page, self.copies.found().len()) {
                    (Page::Copies, pairs @ 1..) => {
                        RichText::new(say!("night-page-copies-found", pairs)).color(theme::palette(ui).warning)
                    }
                    _ => RichText::new(page.title()),
                };
                ui.selectable_value(&mut self.page, page, title);
            }
        });
        ui.separator();
    }
}

fn other_nights_button(ui: &mut Ui, shell: &mut Shell<'_>) {
    if ui.button(say!("night-all-nights")).on_hover_text(say!("night-all-nights-hint")).clicked() {
        shell.ask(NightCommand::Show(None).into());
    }
}

fn show_heading(ui: &mut Ui, overview: &Overview, shell: &mut Shell<'_>) {
    let night = &overview.night;
    let settings = &night.settings;
    let name = Label::new(RichText::new(&settings.name).heading()).wrap();
    widgets::split_row(ui, shell, |ui, shell| show_buttons(ui, overview, shell), |ui, _| drop(ui.add(name)));
    let facts = [
        settings.game.title(),
        settings.format.title(),
        &settings.time.to_string(),
        &overview.head_count(),
        &overview.entry_time(ui.ctx()),
    ];
    ui.weak(facts.join(" · "));
    // In a scope, so that what comes and goes here leaves the pages their ids.
    ui.scope(|ui| {
        if let Some(league) = &overview.league {
            let buttons = |ui: &mut Ui, shell: &mut Shell<'_>| {
                if ui.button(say!("night-table")).clicked() {
                    shell.ask(Command::ShowTable(league.id));
                }
                league_controls::buttons(ui, league, shell);
            };
            widgets::split_row(ui, shell, buttons, |ui, shell| {
                ui.weak(if night.rules.has_ladder { say!("night-the-final") } else { say!("night-the-league") });
                ui.label(league_controls::status(league, shell));
            });
        }
        if let Some(trouble) = shell.room.open_for(night.id).and_then(|room| room.trouble.as_ref()) {
            ui.colored_label(theme::palette(ui).bad, wording::sentence(trouble));
        }
    });
}

/// From right to left.
fn show_buttons(ui: &mut Ui, overview: &Overview, shell: &mut Shell<'_>) {
    let night = &overview.night;
    other_nights_button(ui, shell);
    if ui.button(say!("night-projector")).on_hover_text(say!("night-projector-hint")).clicked() {
        shell.ask(night.league.map_or(NightCommand::OpenLobby(night.id).into(), Command::Project));
    }
    if night.rules.has_ladder
        && night.league.is_none()
        && widgets::primary_button(ui, say!("night-start-final")).clicked()
    {
        let left_out = overview.entrants.iter().filter(|entrant| !can_play(entrant)).count();
        let question = say!("night-start-final-question");
        let question = match left_out {
            0 => question.into(),
            1 => sentences([question, say!("night-start-final-one-left-out")]),
            count => sentences([question, &say!("night-start-final-several-left-out", count)]),
        };
        shell.ask(Command::Confirm {
            question,
            verb: say!("night-start-final-verb"),
            then: Box::new(NightCommand::BeginFinal(night.id).into()),
        });
    }
}
