//! The Explorer page: the moves that a collection or a league has in the position on show, and how they scored.

mod games;
mod moves;
mod reading;
mod source;

use eframe::egui::{self, Button, RichText, Ui};

use super::banner::{self, COMPACT_HEIGHT};
use super::commands::{ArenaCommand, Listing};
use crate::desk::collections::{Explored, Page};
use crate::store::LeagueId;
use crate::ui::backend::Query;
use crate::ui::collections::{CollectionsCommand, Finding, Indexing};
use crate::ui::views::{Intent, Moment};
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, theme, wording};
use reading::{Answer, Question};
use source::Source;

#[derive(Default)]
pub struct Explorer {
    source: Source,
    indexing: Indexing,
    moves: Query<Question, Answer<(Explored, bool)>>,
    games: Query<Question, Answer<Page>>,
    /// The move that is pointed at or has the focus: its words on the board, and its action.
    pointed: Option<(String, String)>,
}

fn finding(question: &Question, moment: Moment<'_>) -> Finding {
    Finding::at_position(question.league, question.filter.clone(), moment.replay.sheet_after(moment.reached()))
}

/// An old answer stays until the new one has come, so that the page does not flicker. It cannot be clicked.
fn while_current<R>(ui: &mut Ui, is_current: bool, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.scope(|ui| {
        ui.visuals_mut().disabled_alpha = 0.85;
        ui.add_enabled_ui(is_current, contents).inner
    });
    shown.inner
}

impl Explorer {
    pub fn suggestions(&self) -> Vec<(String, String)> {
        Vec::from_iter(self.pointed.clone())
    }

    /// `own` is the league of the game on show. It fills `ui`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        moment: Moment<'_>,
        own: Option<LeagueId>,
        shell: &mut Shell<'_>,
    ) -> Option<Intent> {
        self.pointed = None;
        let game = moment.replay.sheet.game;
        let leagues = self.source.leagues(game, own, shell.backend)?;
        let Some(league) = self.source.show(ui, game, &leagues, own) else {
            let advice = say!("arena-explorer-empty-advice");
            if widgets::empty_state(ui, say!("arena-explorer-empty-title"), advice, Some(say!("arena-explorer-import")))
            {
                shell.ask(CollectionsCommand::ChooseFiles(None).into());
            }
            return None;
        };
        self.indexing.keep_up(ui, league, shell.backend);
        let question = Question::new(league, moment, self.source.filter.clone())?;
        let is_useful = |asked: &Question| asked.league == league;
        let moves = self.moves.latest(shell.backend, question.clone(), reading::moves);
        let (asked, moves) = moves.filter(|(asked, _)| is_useful(asked))?;
        let explored = match &*moves {
            Ok((explored, _)) if explored.results.games() > 0 => explored,
            Ok((_, false)) => return show_note(ui, say!("arena-explorer-reading")),
            Ok(_) if self.source.is_filtered() => {
                return show_note(ui, say!("arena-explorer-none-filtered"));
            }
            Ok(_) => return show_note(ui, say!("arena-explorer-none")),
            Err(why) => return show_note(ui, &wording::sentence(why)),
        };
        let games =
            self.games.latest(shell.backend, question.clone(), reading::games).filter(|(asked, _)| is_useful(asked));
        widgets::strip(ui, "find all", Edge::Bottom, COMPACT_HEIGHT, |ui| {
            banner::make_compact(ui);
            let button = Button::new(say!("arena-explorer-find-all"));
            if ui.add_sized([ui.available_width(), COMPACT_HEIGHT], button).clicked() {
                shell.ask(CollectionsCommand::Find(finding(&question, moment)).into());
            }
        });
        let area = egui::ScrollArea::vertical().id_salt("explorer").auto_shrink(false);
        let shown = area.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let table = moves::Table { game, position: &*asked.position, notation: moment.notation, explored };
            let touched = while_current(ui, asked == question, |ui| table.show(ui));
            if let Some((asked, page)) = &games
                && let Ok(page) = &**page
                && let Some(found) = while_current(ui, *asked == question, |ui| games::show(ui, page))
            {
                let listing = Listing::Found(finding(&question, moment));
                shell.ask(Command::Arena(ArenaCommand::Open { game: found.row.id(), mistake: found.ply, listing }));
            }
            touched
        });
        let (row, is_clicked) = shown.inner?;
        if is_clicked {
            return Some(Intent::Play(row.action.clone()));
        }
        self.pointed = Some((say!("count-games", count = row.results.games()), row.action.clone()));
        None
    }
}

fn show_note(ui: &mut Ui, sentence: &str) -> Option<Intent> {
    ui.add_space(theme::GAP / 2.0);
    ui.label(RichText::new(sentence).weak());
    None
}
