//! The games that a search finds, a page at a time.

use eframe::egui::{self, Align, RichText, Ui};

use super::openings::{opening_label, opening_name};
use super::{Finding, show_refusal};
use crate::desk::collections::{self, Filter, Found, Page};
use crate::games::{Game, Side};
use crate::store::{self, LeagueId, Store};
use crate::ui::arena::commands::{ArenaCommand, Listing};
use crate::ui::backend::Query;
use crate::ui::widgets::columns::{Columns, Width};
use crate::ui::{Command, Shell, theme, widgets, wording};

const PAGE: u32 = 100;
const OPENING_COLUMN: usize = 6;

/// The league, the search, and the place of the page's first game.
type Request = (LeagueId, Filter, u32);

#[derive(Default)]
pub struct GameList {
    filter: Filter,
    first: u32,
    page: Query<Request, Result<Page, String>>,
}

fn read(store: &Store, (league, filter, first): Request) -> store::Result<Result<Page, String>> {
    Ok(collections::search(store, league, &filter, first..first + PAGE).map_err(|error| error.to_string()))
}

impl GameList {
    pub fn show(&mut self, ui: &mut Ui, game: &dyn Game, finding: Finding, shell: &mut Shell<'_>) {
        if self.filter != finding.filter {
            self.filter = finding.filter.clone();
            self.first = 0;
        }
        let wanted = (finding.league, self.filter.clone(), self.first);
        let Some((answered, outcome)) = self.page.latest_slowly(shell.backend, wanted.clone(), read) else {
            return drop(ui.weak(say!("collections-searching")));
        };
        let is_current = answered == wanted;
        let (_, filter, first) = answered;
        let page = match &*outcome {
            Ok(page) if page.total > 0 => page,
            _ if !is_current => return drop(ui.weak(say!("collections-searching"))),
            Ok(_) if filter == Filter::default() => {
                return show_refusal(ui, say!("collections-no-games"), say!("collections-no-games-advice"));
            }
            Ok(_) => return show_refusal(ui, say!("collections-no-match"), say!("collections-no-match-advice")),
            Err(why) => return show_refusal(ui, say!("collections-search-refused"), why),
        };
        let last_page = (page.total - 1) / PAGE * PAGE;
        if is_current && self.first > last_page {
            self.first = last_page;
            ui.ctx().request_repaint();
        }
        let count = match (is_current, last_page) {
            (false, _) => say!("collections-searching").into(),
            (true, 0) => say!("count-games", count = page.total),
            (true, _) => {
                let to = (first + PAGE).min(page.total);
                say!("collections-games-on-page", from = first + 1, to, total = page.total)
            }
        };
        widgets::split_row(ui, &mut (), |ui, ()| self.show_paging(ui, last_page), |ui, ()| drop(ui.weak(count)));
        show_rows(ui, game, page, &Finding { filter, ..finding }, shell);
    }

    /// From right to left.
    fn show_paging(&mut self, ui: &mut Ui, last_page: u32) {
        if last_page == 0 {
            return;
        }
        let next = (self.first + PAGE).min(last_page);
        let previous = self.first.saturating_sub(PAGE);
        for (label, name, first) in [
            (say!("collections-last"), say!("collections-last-page"), last_page),
            (say!("collections-next"), say!("collections-next-page"), next),
            (say!("collections-previous"), say!("collections-previous-page"), previous),
            (say!("collections-first"), say!("collections-first-page"), 0),
        ] {
            let button = ui.add_enabled(first != self.first, egui::Button::new(label));
            if button.accessible_name(name).clicked() {
                self.first = first;
            }
        }
    }
}

fn show_rows(ui: &mut Ui, game: &dyn Game, page: &Page, finding: &Finding, shell: &mut Shell<'_>) {
    let last_number = page.games.last().map_or(0, |found| found.row.id().number());
    let columns = Columns::fit(
        ui,
        [
            (Width::Fixed(if last_number < 10_000 { 36.0 } else { 60.0 }), Align::Max),
            (Width::Share(1.0), Align::Min),
            (Width::Fixed(44.0), Align::Center),
            (Width::Share(1.0), Align::Min),
            (Width::Share(0.95), Align::Min),
            (Width::Fixed(70.0), Align::Min),
            (Width::Share(1.5), Align::Min),
        ],
    );
    let [first, second] = Side::BOTH.map(|side| game.side_name(side));
    ui.spacing_mut().item_spacing.y = 0.0;
    columns.header(
        ui,
        [
            say!("collections-column-number"),
            first,
            say!("collections-column-result"),
            second,
            say!("collections-event"),
            say!("collections-date"),
            say!("collections-opening"),
        ],
    );
    // Another search or page begins at the top.
    let id = (finding.league, format!("{:?}", finding.filter), page.games.first().map(|found| found.row.id()));
    let list = egui::ScrollArea::vertical().id_salt(id).auto_shrink(false);
    list.show_rows(ui, theme::ROW_HEIGHT, page.games.len(), |ui, places| {
        for place in places {
            let found = &page.games[place];
            if show_game(ui, &columns, place, game, found) {
                let listing = Listing::Found(finding.clone());
                shell.ask(Command::Arena(ArenaCommand::Open { game: found.row.id(), mistake: found.ply, listing }));
            }
        }
    });
}

/// Returns whether it was clicked.
fn show_game(ui: &mut Ui, columns: &Columns<7>, place: usize, game: &dyn Game, found: &Found) -> bool {
    let Found { row, event, date, code, opening, .. } = found;
    let line = &row.line;
    let number = wording::thousands(row.id().number());
    let score = line.result.score();
    let whole_opening = format!("{code} {}", opening_name(ui, game, code, opening));
    let facts = [event.as_str(), date, whole_opening.trim()].into_iter().filter(|fact| !fact.is_empty());
    let facts: String = facts.map(|fact| format!("\n{fact}")).collect();
    let description = format!("{number}. {} {score} {}{facts}", line.first, line.second);
    let cells = [
        RichText::new(&number).small().weak(),
        RichText::new(&line.first),
        RichText::new(score).color(theme::palette(ui).accent),
        RichText::new(&line.second),
        RichText::new(event).small().weak(),
        RichText::new(date).small().weak(),
        RichText::new(opening_label(ui, game, code, opening, columns.width(OPENING_COLUMN))).small(),
    ];
    columns.row(ui, place, &description, cells).clicked()
}
