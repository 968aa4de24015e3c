//! Left of the board: the league, the view's analysis, or a what-if.

use eframe::egui::{self, Ui};
use strum::{Display, VariantArray};

use super::league_panel;
use super::what_if::WhatIf;
use crate::store::{LeagueId, Outline};
use crate::ui::backend::Query;
use crate::ui::views::{GameView, Intent, Moment};
use crate::ui::{Shell, theme};

#[derive(Clone, Copy, Default, PartialEq, Display, VariantArray)]
enum Page {
    #[default]
    League,
    Analysis,
    #[strum(to_string = "What if")]
    WhatIf,
}

#[derive(Default)]
pub struct SidePanel {
    page: Page,
    table: Query<LeagueId, Outline>,
    what_if: WhatIf,
    lines: super::lines::LinesPanel,
}

impl SidePanel {
    pub fn is_wide(&self) -> bool {
        self.page != Page::League
    }

    pub fn suggestions(&self, moment: Moment<'_>) -> Vec<(String, String)> {
        if self.page == Page::WhatIf { self.what_if.suggestions(moment) } else { Vec::new() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        moment: Moment<'_>,
        view: &mut dyn GameView,
        is_following: bool,
        shell: &mut Shell<'_>,
    ) -> Option<Intent> {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = theme::GAP / 2.0;
            for &page in Page::VARIANTS.iter().filter(|&&page| page != Page::Analysis || view.has_tools()) {
                ui.selectable_value(&mut self.page, page, page.to_string());
            }
        });
        let area = egui::ScrollArea::vertical().id_salt(self.page.to_string()).auto_shrink(false);
        match self.page {
            Page::Analysis if view.has_tools() => {
                let tools = |ui: &mut Ui| {
                    let from_lines = self.lines.show(ui, moment, shell);
                    view.library_tools(ui, moment, shell);
                    view.tools(ui, moment).or(from_lines)
                };
                return area.show(ui, tools).inner;
            }
            Page::WhatIf => return area.show(ui, |ui| self.what_if.show(ui, moment, shell)).inner,
            _ if moment.replay.id == super::Replay::UNSTORED => {
                ui.heading("A friendly game");
                ui.weak("It belongs to no league, and is not stored.");
            }
            _ => {
                if let Some(table) =
                    self.table.get(shell.backend, moment.replay.id.league(), |store, id| store.outline(id))
                {
                    league_panel::show(ui, &table, moment.replay, is_following, shell);
                }
            }
        }
        None
    }
}
