//! One game of a league, as a row that opens it.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{self, Align, Response, RichText, Ui, vec2};

use crate::analysis::opening_names;
use crate::games::{Game, OpeningName};
use crate::referee::Explanation;
use crate::store::{self, GameId, GameRow, Store};
use crate::ui::arena::commands::{ArenaCommand, Listing};
use crate::ui::backend::{Backend, Query};
use crate::ui::collections::opening_label;
use crate::ui::widgets::columns::{self, paint_text};
use crate::ui::{Command, Shell, theme, widgets, wording};

pub const HEIGHT_WITH_OPENING: f32 = 44.0;
/// Of that height, for the players.
const FIRST_LINE_SHARE: f32 = 0.56;

type Names = HashMap<GameId, OpeningName>;

/// Of the games in view. They come from the records, so that a league that is being played needs no index.
#[derive(Default)]
pub struct OpeningNames {
    reading: Query<Vec<GameId>, Names>,
    names: Arc<Names>,
}

fn read_names(store: &Store, games: Vec<GameId>) -> store::Result<Names> {
    // A game that cannot be read says so when it is opened.
    let name = |game: GameId| Some((game, opening_names::name_of(&store.game(game).ok()?.1.sheet)?));
    Ok(games.into_iter().filter_map(name).collect())
}

impl OpeningNames {
    pub fn keep_up(&mut self, in_view: Vec<GameId>, backend: &Backend) {
        if let Some((_, names)) = self.reading.latest_slowly(backend, in_view, read_names) {
            self.names = names;
        }
    }

    pub fn of(&self, game: GameId) -> Option<OpeningName> {
        self.names.get(&game).copied()
    }
}

fn players(ui: &Ui, game: &GameRow) -> LayoutJob {
    let line = &game.line;
    let palette = theme::palette(ui);
    let font = egui::TextStyle::Body.resolve(ui.style());
    let mut text = LayoutJob::default();
    for (part, colour) in [
        (format!("{}.  ", wording::thousands(game.id().number())), palette.muted),
        (line.first.clone(), palette.text),
        (format!("  {}  ", line.result.score()), palette.accent),
        (line.second.clone(), palette.text),
    ] {
        text.append(&part, 0.0, egui::TextFormat::simple(font.clone(), colour));
    }
    text
}

fn ending(ui: &Ui, game: &GameRow) -> RichText {
    let line = &game.line;
    let palette = theme::palette(ui);
    let note = match line.plies == 0 && matches!(line.detail.unpack(), Explanation::Entered { .. }) {
        true => say!("rankings-entered-by-hand").into(),
        false => say!("rankings-ending", reason = line.reason.title(), count = line.plies),
    };
    RichText::new(note).small().color(if line.reason.is_forfeit() { palette.bad } else { palette.muted })
}

fn open_on_click(row: Response, game: &GameRow, listing: &Listing, shell: &mut Shell<'_>) {
    if row.on_hover_text(game.line.detail.to_string()).clicked() {
        shell.ask(Command::Arena(ArenaCommand::Open { game: game.id(), mistake: None, listing: listing.clone() }));
    }
}

pub fn show_game(ui: &mut Ui, game: &GameRow, listing: &Listing, shell: &mut Shell<'_>) {
    let row = widgets::list_row(ui, false, players(ui, game), ending(ui, game));
    open_on_click(row, game, listing, shell);
}

/// The opening and the ending stand in a second line.
pub fn show_with_opening(
    ui: &mut Ui,
    kind: &dyn Game,
    game: &GameRow,
    opening: Option<OpeningName>,
    listing: &Listing,
    shell: &mut Shell<'_>,
) {
    let players = players(ui, game);
    let ending = ending(ui, game);
    let name = opening.map(|opening| format!("\n{} {}", opening.code, opening.name)).unwrap_or_default();
    let description = format!("{} {}{name}", players.text, ending.text());
    let row = columns::blank_row(ui, vec2(ui.available_width(), HEIGHT_WITH_OPENING), &description);
    let inside = row.rect.shrink2(vec2(columns::PADDING, 3.0));
    let (upper, lower) = inside.split_top_bottom_at_fraction(FIRST_LINE_SHARE);
    paint_text(ui, upper, Align::Min, players);
    let room = lower.with_max_x(paint_text(ui, lower, Align::Max, ending).left() - theme::GAP);
    if let Some(OpeningName { code, name }) = opening {
        paint_text(
            ui,
            room,
            Align::Min,
            RichText::new(opening_label(ui, kind, code, name, room.width())).small().weak(),
        );
    }
    open_on_click(row, game, listing, shell);
}
