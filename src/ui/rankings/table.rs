use eframe::egui::{Align, Layout, RichText, Role, Ui, WidgetInfo};
use egui_extras::{Column, TableBuilder};

use super::cells::{filter_cell, place_of};
use crate::games::GameResult;
use crate::store::{GameFilter, Outline};
use crate::ui::{theme, widgets, wording};

pub fn show(ui: &mut Ui, table: &Outline, filter: &mut GameFilter) {
    let palette = theme::palette(ui);
    let is_wide = ui.available_width() > 860.0;
    let most = table.standings.first().map_or(1.0, |leader| leader.points.max(1.0));
    TableBuilder::new(ui)
        .id_salt(is_wide)
        .striped(true)
        .auto_shrink(false)
        .cell_layout(Layout::left_to_right(Align::Center))
        .column(Column::exact(32.0))
        .column(Column::remainder().clip(true))
        .column(Column::exact(if is_wide { 120.0 } else { 64.0 }))
        .columns(Column::exact(52.0), 4)
        .column(Column::exact(60.0))
        .header(theme::ROW_HEIGHT, |mut header| {
            let indented = |title: &str| format!(" {title}");
            let counts = [
                say!("rankings-column-played"),
                say!("rankings-column-won"),
                say!("rankings-column-drawn"),
                say!("rankings-column-lost"),
            ];
            let first = [indented("#"), indented(say!("rankings-player")), say!("rankings-points").into()];
            for title in first.into_iter().chain(counts.map(indented)) {
                header.col(|ui| drop(ui.weak(title)));
            }
            let hint = say!("rankings-forfeits-hint");
            header.col(|ui| drop(ui.weak(say!("rankings-column-forfeits")).on_hover_text(hint)));
        })
        .body(|body| {
            body.rows(34.0, table.standings.len(), |mut row| {
                let standing = &table.standings[row.index()];
                let name = &table.names[standing.seat];
                let tally = standing.tally;
                let of_player = GameFilter { player: Some(standing.seat), ..GameFilter::default() };
                row.col(|ui| drop(ui.weak(format!(" {}", place_of(standing)))));
                row.col(|ui| {
                    let why = |ui: &mut Ui, (): &mut ()| {
                        standing
                            .explanation()
                            .filter(|_| is_wide || standing.has_withdrawn)
                            .into_iter()
                            .for_each(|why| drop(ui.label(RichText::new(why).small().weak())))
                    };
                    widgets::split_row(ui, &mut (), why, |ui, ()| {
                        let purpose = say!("rankings-games-of", name);
                        filter_cell(ui, RichText::new(name).size(16.0), &purpose, of_player, filter)
                    });
                });
                row.col(|ui| {
                    let mark = if standing.decided_by.is_some() && !standing.has_withdrawn { " *" } else { "" };
                    let text = RichText::new(format!("{}{mark}", wording::points(standing.points))).size(16.0);
                    let points = ui.label(text.color(palette.accent));
                    if is_wide {
                        ui.add_space((60.0 - points.rect.width()).max(0.0));
                        widgets::progress_bar(ui, 44.0, (standing.points.max(0.0) / most * 100.0) as u32, 100);
                    }
                    standing.explanation().map(|why| points.on_hover_text(wording::sentence(&why)));
                });
                row.col(|ui| drop(ui.label(format!(" {}", wording::thousands(tally.played())))));
                for (count, result, purpose) in [
                    (tally.wins, GameResult::First, say!("rankings-wins-of", name)),
                    (tally.draws, GameResult::Draw, say!("rankings-draws-of", name)),
                    (tally.losses, GameResult::Second, say!("rankings-losses-of", name)),
                ] {
                    let leads_to = GameFilter { result: Some(result), ..of_player };
                    row.col(|ui| filter_cell(ui, wording::thousands(count).into(), &purpose, leads_to, filter));
                }
                row.col(|ui| {
                    let colour = if standing.forfeits > 0 { palette.bad } else { palette.muted };
                    let count = wording::thousands(standing.forfeits);
                    let spoken = || WidgetInfo::labeled(Role::Label, true, say!("rankings-forfeits-of", name, count));
                    ui.colored_label(colour, format!(" {count}")).widget_info(spoken);
                });
            });
        });
}
