//! Under the board: the log, and the other tabs of results.

use eframe::egui::{self, RichText, Ui};
use strum::VariantArray;

use super::{Workbench, WorkbenchCommand, findings};
use crate::analysis::check::Severity;
use crate::store::workbench::TrialRow;
use crate::store::{Bot, BotId};
use crate::ui::arena::{ConsolePane, LogPane};
use crate::ui::backend::Query;
use crate::ui::bots::Library;
use crate::ui::views::{Intent, Moment};
use crate::ui::{Command, Shell, theme, widgets};

const MOST_GAMES: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, VariantArray)]
pub enum Page {
    #[default]
    Log,
    Console,
    Numbers,
    Positions,
    Versions,
    Tune,
    Games,
    Check,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Page::Log => say!("workbench-page-log"),
            Page::Console => say!("workbench-page-console"),
            Page::Numbers => say!("workbench-page-numbers"),
            Page::Positions => say!("workbench-page-positions"),
            Page::Versions => say!("workbench-page-versions"),
            Page::Tune => say!("workbench-page-tune"),
            Page::Games => say!("workbench-page-games"),
            Page::Check => say!("workbench-page-check"),
        }
    }
}

#[derive(Default)]
pub struct Pages {
    pub shown: Page,
    log: LogPane,
    console: ConsolePane,
    games: Query<BotId, Vec<TrialRow>>,
}

impl Pages {
    fn show_tabs(&mut self, ui: &mut Ui, bot: &Bot, moment: Moment<'_>) {
        let has_console = !moment.replay.console.is_empty() || self.shown == Page::Console;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = theme::GAP / 2.0 + 1.0;
            for &page in Page::VARIANTS.iter().filter(|&&page| page != Page::Console || has_console) {
                let title = RichText::new(page.title());
                let title = match bot.report.as_ref().filter(|_| page == Page::Check).map(|report| report.worst()) {
                    Some(Severity::Fault) => {
                        RichText::new(say!("workbench-page-check-fault")).color(theme::palette(ui).bad)
                    }
                    Some(Severity::Warning) => title.color(theme::palette(ui).warning),
                    _ => title,
                };
                ui.selectable_value(&mut self.shown, page, title);
            }
            let search_width = (ui.available_width() - 64.0).clamp(40.0, 220.0);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| match self.shown {
                Page::Log => self.log.tools(ui, moment.replay, search_width),
                Page::Console => self.console.tools(ui, moment),
                _ => {}
            });
        });
    }

    fn show_games(&mut self, ui: &mut Ui, bot: &Bot, moment: Moment<'_>, shell: &mut Shell<'_>) {
        let Some(games) = self.games.get(shell.backend, bot.id, |store, bot| store.trial_games(bot, MOST_GAMES)) else {
            return;
        };
        if games.is_empty() {
            ui.weak(say!("workbench-no-games"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, games.len(), |ui, rows| {
            for game in &games[rows] {
                let [first, second] = &game.names.0;
                let title = format!("{first}  {}  {second}", game.result.score());
                let note = RichText::new(say!("workbench-game-note", seed = game.seed, count = game.plies));
                if widgets::list_row(ui, game.id == moment.replay.id, title, note.small().weak()).clicked() {
                    shell.ask(Command::Workbench(WorkbenchCommand::Revisit(bot.id, game.id)));
                }
            }
        });
    }
}

impl Workbench {
    pub(super) fn show_pages(
        &mut self,
        ui: &mut Ui,
        bot: &Bot,
        library: &mut Library,
        shell: &mut Shell<'_>,
    ) -> Option<Intent> {
        let moment = self.stage.moment()?;
        let subject = self.subject.as_mut()?;
        let pages = &mut self.pages;
        pages.show_tabs(ui, bot, moment);
        // No page may make the card grow.
        let room = ui.available_rect_before_wrap().shrink2(egui::vec2(4.0, 0.0));
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt(pages.shown).max_rect(room));
        ui.shrink_clip_rect(room.expand(2.0));
        match pages.shown {
            Page::Log => return pages.log.show(ui, moment, subject.question_at(moment).and_then(|asked| asked.log())),
            Page::Console => pages.console.show(ui, moment),
            Page::Numbers => return crate::ui::views::numbers::show(ui, moment),
            Page::Positions => self.positions.show(ui, bot, Some(moment), shell),
            Page::Versions => self.versions.show(ui, bot, Some(moment), shell),
            Page::Tune => self.tuning.show(ui, bot, Some(moment), shell),
            Page::Games => pages.show_games(ui, bot, moment, shell),
            Page::Check => findings::show(ui, bot, subject, library, shell),
        }
        None
    }
}
