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
            return drop(ui.weak("Counting…"));
        };
        let is_current = answered == wanted;
        let (_, filter, grouping) = answered;
        let rows = match &*outcome {
            Ok(rows) if !rows.is_empty() => rows,
            _ if !is_current => return drop(ui.weak("Counting…")),
            Ok(_) => return show_refusal(ui, "No openings", "There is no game to count here."),
            Err(why) => return show_refusal(ui, "This search cannot be made", why),
        };
        let finding = Finding { filter, ..finding };
        let summary = if is_current { summary(rows, &finding.filter) } else { "Counting…".into() };
        let switch = |ui: &mut Ui, (): &mut ()| {
            if game.opening_tag().is_some() {
                ui.checkbox(&mut self.lists_variations, "Each variation");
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
    let games = wording::counted(rows.iter().map(|row| row.results.games()).sum::<u32>(), "game");
    let openings = wording::counted(rows.iter().filter(|row| !row.name.is_empty()).count() as u64, "opening");
    match filter.player.trim().trim_matches('"') {
        "" => format!("{openings} in {games}"),
        player => format!("{openings} in {games} of “{player}”"),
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
    let (titles, colours) = if finding.filter.player.trim().is_empty() {
        ([format!("{first} won"), format!("{second} won"), format!("{first}'s score")], views::side_colours(game))
    } else {
        (["Won", "Lost", "Score"].map(String::from), PerSide([palette.good, palette.bad]))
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
    columns.header(ui, [code_title, "Opening", "Games", &titles[0], "Drawn", &titles[1], &titles[2], ""]);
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
            let description = format!(
                "{code} {name}: {}\n{} {won}, drawn {drawn}, {} {lost}",
                wording::counted(results.games(), "game"),
                titles[0],
                titles[1]
            );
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
