//! The ways to write a league or a collection into a file.

use eframe::egui::Ui;

use crate::desk::{Export, export};
use crate::formats::artwork;
use crate::store::{LEAGUE_FILE_ENDING, LeagueRow};
use crate::ui::command::Change;
use crate::ui::{Command, Shell};

pub fn export_menu(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let game = league.settings.game;
    ui.menu_button("Export…", |ui| {
        let records = export::choices(game).into_iter();
        let records = records.map(|choice| (format!("Games as {}", choice.title), choice.ending, Some(choice.export)));
        let whole = if league.is_collection() {
            "The whole collection, for another Ringside"
        } else {
            "The whole league, for another Ringside"
        };
        let others = [
            ("A web page with replays", "html", Some(Export::Html(artwork::drawings(game)))),
            ("The table as CSV", "csv", Some(Export::TableCsv)),
            ("Games as JSON", "json", Some(Export::Json { with_turns: true })),
            (whole, LEAGUE_FILE_ENDING, None),
        ];
        let others = others.map(|(label, ending, export)| (label.into(), ending, export));
        for (label, ending, export) in records.chain(others) {
            if ui.button(label).clicked() {
                shell.ask(Command::Compete(Change::ChooseFile(league.id, ending, export)));
            }
        }
    });
}
