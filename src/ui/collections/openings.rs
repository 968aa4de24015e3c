//! How each opening has scored. A click lists its games.

use eframe::egui::{self, Align, Color32, Rect, RichText, StrokeKind, TextStyle, Ui};

use super::{CollectionsCommand, Finding, show_refusal};
use crate::analysis::opening_names::name_in_notation;
use crate::desk::collections::{self, Filter, Grouping, OpeningRow, Results};
use crate::games::{Game, PerSide, Side};
use crate::store::{self, LeagueId, Store};
use crate::ui::backend::Query;
use crate::ui::widgets::columns::{Columns, Width};
use crate::ui::{Shell, theme, views, widgets, wording};

/// A narrower list leaves out the bars.
const WIDTH_FOR_BARS: f32 = 800.0;
const BAR_COLUMN: usize = 7;
const BAR_HEIGHT: f32 = 12.0;

type Request = (LeagueId, Filter, Grouping);

#[derive(Default)]
pub struct OpeningsPage {
    lists_variations: bool,
    rows: Query<Request, Result<Vec<OpeningRow>, String>>,
}

/// In the language of the notation that the user has chosen.
pub(super) fn opening_name<'a>(ui: &Ui, game: &dyn Game, code: &str, name: &'a str) -> &'a str {
    name_in_notation(game, code, views::notation::chosen(ui.ctx(), game)).unwrap_or(name)
}

/// Its code and name for small letters. The name loses its last parts until it fits `width`.
pub fn opening_label(ui: &Ui, game: &dyn Game, code: &str, name: &str, width: f32) -> String {
    let font = TextStyle::Small.resolve(ui.style());
    let mut name = opening_name(ui, game, code, name);
    loop {
        let label = format!("{code}  {name}").trim().to_owned();
        let fits = ui.painter().layout_no_wrap(label.clone(), font.clone(), Color32::PLACEHOLDER).size().x < width;
        match name.rfind([',', ':', '：']) {
            Some(end) if !fits => name = &name[..end],
            _ => return label,
        }
    }
}

fn read(store: &Store, (league, filter, grouping): Request) -> store::Result<Result<Vec<OpeningRow>, String>> {
    Ok(collections::openings(store, league, &filter, grouping).map_err(|error| error.to_string()))
}

impl OpeningsPage {
    /// Of the games that `finding` finds.
    pub fn show(&mut self, ui: &mut Ui, game: &dyn Game, finding: Finding, shell: &mut Shell<'_>) {
        let grouping = if self.lists_variations { Grouping::Variation } else { Grouping::Family };
        let wanted = (finding.league, finding.filter.clone(), grouping);
        let held = self.rows.latest_slowly(shell.backend, wanted.clone(), read);
        let Some((answered, outcome)) = held.filter(|((league, ..), _)| *league == finding.league) else {
            return drop(ui.weak(say!("collections-counting")));
        };
        let is_current = answered == wanted;
        let (_, filter, grouping) = answered;
        let rows = match &*outcome {
            Ok(rows) if !rows.is_empty() => rows,
            _ if !is_current => return drop(ui.weak(say!("collections-counting"))),
            Ok(_) => return show_refusal(ui, say!("collections-no-openings"), say!("collections-no-openings-advice")),
            Err(why) => return show_refusal(ui, say!("collections-search-refused"), why),
        };
        let finding = Finding { filter, ..finding };
        let summary = if is_current { summary(rows, &finding.filter) } else { say!("collections-counting").into() };
        let switch = |ui: &mut Ui, (): &mut ()| {
            if game.opening_tag().is_some() {
                ui.checkbox(&mut self.lists_variations, say!("collections-each-variation"));
            }
        };
        widgets::split_row(ui, &mut (), switch, |ui, ()| drop(widgets::cut_label(ui, RichText::new(summary).weak())));
        if let Some(clicked) = show_rows(ui, game, rows, grouping, &finding) {
            let filter = Filter { opening: clicked.search.clone(), ..finding.filter.clone() };
            shell.ask(CollectionsCommand::Find(Finding { filter, ..finding }).into());
        }
    }
}

fn summary(rows: &[OpeningRow], filter: &Filter) -> String {
    let games = rows.iter().map(|row| row.results.games()).sum::<u32>();
    let openings = rows.iter().filter(|row| !row.name.is_empty()).count();
    match filter.player.trim().trim_matches('"') {
        "" => say!("collections-openings-summary", openings, games),
        player => say!("collections-openings-summary-of-player", openings, games, player),
    }
}

/// Returns the one that was clicked.
fn show_rows<'a>(
    ui: &mut Ui,
    game: &dyn Game,
    rows: &'a [OpeningRow],
    grouping: Grouping,
    finding: &Finding,
) -> Option<&'a OpeningRow> {
    let palette = theme::palette(ui);
    let [first, second] = Side::BOTH.map(|side| game.side_name(side));
    let is_by_side = finding.filter.player.trim().is_empty();
    let (titles, colours) = if is_by_side {
        let won = |side: &str| say!("collections-side-won", side);
        ([won(first), won(second), say!("collections-column-side-score", side = first)], views::side_colours(game))
    } else {
        (
            [say!("collections-column-won"), say!("collections-column-lost"), say!("collections-column-score")]
                .map(String::from),
            PerSide([palette.good, palette.bad]),
        )
    };
    let has_bars = ui.available_width() >= WIDTH_FOR_BARS;
    let has_codes = rows.iter().any(|row| !row.code.is_empty());
    let columns = Columns::fit(
        ui,
        [
            (Width::Fixed(if has_codes { 62.0 } else { 0.0 }), Align::Min),
            (Width::Share(4.0), Align::Min),
            (Width::Fixed(56.0), Align::Max),
            (Width::Fixed(62.0), Align::Max),
            (Width::Fixed(56.0), Align::Max),
            (Width::Fixed(62.0), Align::Max),
            (Width::Fixed(80.0), Align::Max),
            (Width::Share(if has_bars { 1.0 } else { 0.0 }), Align::Min),
        ],
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    let code_title = game.opening_tag().filter(|_| has_codes).unwrap_or_default();
    columns.header(
        ui,
        [
            code_title,
            say!("collections-opening"),
            say!("collections-games"),
            &titles[0],
            say!("collections-drawn"),
            &titles[1],
            &titles[2],
            "",
        ],
    );
    let mut clicked = None;
    let list = egui::ScrollArea::vertical().id_salt(("openings", finding.league)).auto_shrink(false);
    list.show_rows(ui, theme::ROW_HEIGHT, rows.len(), |ui, places| {
        for place in places {
            let row = &rows[place];
            let OpeningRow { code, results, .. } = row;
            let name = row.title(game, grouping, views::notation::chosen(ui.ctx(), game));
            let [games, won, drawn, lost] =
                [results.games(), results.first, results.draws, results.second].map(wording::thousands);
            let score = results.score(Side::First).map_or("–".into(), |score| format!("{:.0}%", 100.0 * score));
            let tally = if is_by_side {
                say!("collections-opening-tally-of-sides", first, second, won, drawn, lost)
            } else {
                say!("collections-opening-tally-of-player", won, drawn, lost)
            };
            let played = say!("collections-opening-games", opening = format!("{code} {name}"), count = results.games());
            let description = format!("{played}\n{tally}");
            let [won, drawn, lost] = [won, drawn, lost].map(|count| RichText::new(count).weak());
            let code = RichText::new(code).small().weak();
            let cells = [code, name.into(), games.into(), won, drawn, lost, score.into(), RichText::default()];
            let response = columns.row(ui, place, description.trim_start(), cells);
            if has_bars {
                paint_results(ui, columns.cell(response.rect, BAR_COLUMN), *results, colours);
            }
            if response.clicked() {
                clicked = Some(row);
            }
        }
    });
    clicked
}

fn paint_results(ui: &Ui, cell: Rect, results: Results, colours: PerSide<Color32>) {
    let bar = cell.shrink2(egui::vec2(0.0, (cell.height() - BAR_HEIGHT) / 2.0));
    let ended = results.first + results.draws + results.second;
    let mut left = bar.left();
    let parts = [
        (results.first, colours[Side::First]),
        (results.draws, Color32::GRAY),
        (results.second, colours[Side::Second]),
    ];
    for (count, colour) in parts.into_iter().filter(|(count, _)| *count > 0) {
        let right = left + bar.width() * count as f32 / ended as f32;
        ui.painter().rect_filled(bar.with_min_x(left).with_max_x(right), 0, colour);
        left = right;
    }
    ui.painter().rect_stroke(bar, 0, (1.0, Color32::GRAY), StrokeKind::Inside);
}
