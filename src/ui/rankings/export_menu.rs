//! The ways to write a league or a collection into a file.

use eframe::egui::Ui;

use crate::desk::{Export, export};
use crate::formats::artwork;
use crate::store::{LEAGUE_FILE_ENDING, LeagueRow};
use crate::ui::command::Change;
use crate::ui::{Command, Shell};

pub fn export_menu(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let game = league.settings.game;
    ui.menu_button(say!("rankings-export"), |ui| {
        let games_as = |format: &str| say!("rankings-export-games-as", format);
        let records = export::choices(game).into_iter();
        let records = records.map(|choice| (games_as(&choice.title), choice.ending, Some(choice.export)));
        let whole =
            if league.is_collection() { say!("rankings-export-collection") } else { say!("rankings-export-league") };
        let others = [
            (say!("rankings-export-web-page").into(), "html", Some(Export::Html(artwork::drawings(game)))),
            (say!("rankings-export-table").into(), "csv", Some(Export::TableCsv)),
            (games_as("JSON"), "json", Some(Export::Json { with_turns: true })),
            (whole.into(), LEAGUE_FILE_ENDING, None),
        ];
        for (label, ending, export) in records.chain(others) {
            if ui.button(label).clicked() {
                shell.ask(Command::Compete(Change::ChooseFile(league.id, ending, export)));
            }
        }
    });
}
