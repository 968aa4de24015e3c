//! A league's games. Only the rows near the view are read, so the list may be of any length.

use eframe::egui::{self, RichText, Ui};

use super::game_row::{self, OpeningNames};
use crate::competition::Tally;
use crate::games::GameResult;
use crate::store::{self, GameFilter, GameRow, LeagueId, Outline, Search, Store};
use crate::ui::arena::commands::Listing;
use crate::ui::backend::Query;
use crate::ui::{Command, Shell, theme, widgets};

/// Three pages are held: the one in view and its neighbours.
const PAGE: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
struct Window {
    league: LeagueId,
    filter: GameFilter,
    first_row: u32,
    /// The table has most counts already, and adding up a large field's pairs takes longer than reading a page.
    needs_count: bool,
}

struct Rows {
    /// `None` is a game that is not finished although a later one is.
    games: Vec<Option<GameRow>>,
    /// The length of the whole list, if it was asked for.
    count: Option<u32>,
}

fn count_of(tally: Tally, filter: GameFilter) -> u32 {
    match filter.result {
        None | Some(GameResult::Unknown) => tally.played(),
        Some(GameResult::First) => tally.wins,
        Some(GameResult::Draw) => tally.draws,
        Some(GameResult::Second) => tally.losses,
    }
}

fn read(store: &Store, Window { league, filter, first_row, needs_count }: Window) -> store::Result<Rows> {
    let places = first_row..first_row + 3 * PAGE;
    if let Some(player) = filter.player {
        let tally = needs_count.then(|| store.tally(league, player, filter.opponent)).transpose()?;
        let count = tally.map(|tally| count_of(tally, filter));
        return Ok(Rows {
            games: store.games_matching(league, filter, places)?.into_iter().map(Some).collect(),
            count,
        });
    }
    let mut games = vec![None; places.len()];
    for game in store.games_numbered(league, places.start + 1..places.end + 1)? {
        let place = game.id().number() - 1 - first_row;
        games[place as usize] = Some(game);
    }
    Ok(Rows { games, count: Some(store.last_game_number(league)?) })
}

#[derive(Default)]
pub struct GameList {
    rows: Query<Window, Rows>,
    top_row: u32,
    openings: OpeningNames,
}

impl GameList {
    pub fn show(&mut self, ui: &mut Ui, table: &Outline, filter: &mut GameFilter, shell: &mut Shell<'_>) {
        // The list has annulled games, and on a ladder those of older versions, which the table leaves out.
        let table_has_all = filter.opponent.is_none()
            && !table.league.settings.is_ladder
            && !table.standings.iter().any(|row| table.is_annulled(row));
        let own_row = table.standings.iter().find(|row| table_has_all && Some(row.seat) == filter.player);
        let wanted = Window {
            league: table.league.id,
            filter: *filter,
            first_row: (self.top_row / PAGE).saturating_sub(1) * PAGE,
            needs_count: own_row.is_none(),
        };
        let held = self.rows.latest(shell.backend, wanted, read);
        let held = held.filter(|(window, _)| Window { first_row: wanted.first_row, ..*window } == wanted);
        let count = held.as_ref().and_then(|(_, rows)| rows.count.or(own_row.map(|row| count_of(row.tally, *filter))));
        let title = describe(table, *filter);
        let matching = if filter.player.is_some() { count } else { Some(table.league.played) };
        let clear = |ui: &mut Ui, (): &mut ()| {
            if ui.button(say!("rankings-browse")).on_hover_text(say!("rankings-browse-hint")).clicked() {
                shell.ask(Command::Browse(Search { league: Some(table.league.id), ..Search::default() }));
            }
            if *filter != GameFilter::default() && ui.button(say!("rankings-show-all")).clicked() {
                *filter = GameFilter::default();
            }
            matching.map(|count| ui.weak(say!("count-games", count)));
        };
        widgets::split_row(ui, &mut (), clear, |ui, ()| drop(widgets::cut_label(ui, RichText::new(title).size(17.0))));
        if matching == Some(0) {
            widgets::empty_state(ui, say!("rankings-no-games"), say!("rankings-no-games-advice"), None);
            return;
        }
        let Some(count) = count else { return };
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical().id_salt((wanted.league, wanted.filter)).auto_shrink(false);
        let kind = table.league.settings.game;
        let has_openings = kind.opening_tag().is_some();
        let height = if has_openings { game_row::HEIGHT_WITH_OPENING } else { theme::ROW_HEIGHT };
        let listing = Listing::League(wanted.league, wanted.filter);
        list.show_rows(ui, height, count as usize, |ui, places| {
            if std::mem::replace(&mut self.top_row, places.start as u32) / PAGE != self.top_row / PAGE {
                ui.ctx().request_repaint();
            }
            let row_at = |place: usize| {
                held.as_ref().and_then(|(window, rows)| rows.games.get(place.checked_sub(window.first_row as usize)?))
            };
            if has_openings {
                let in_view = places.clone().filter_map(|place| Some(row_at(place)?.as_ref()?.id()));
                self.openings.keep_up(in_view.collect(), shell.backend);
            }
            for place in places {
                match row_at(place) {
                    Some(Some(game)) if has_openings => {
                        game_row::show_with_opening(ui, kind, game, self.openings.of(game.id()), &listing, shell);
                    }
                    Some(Some(game)) => game_row::show_game(ui, game, &listing, shell),
                    Some(None) => {
                        let text = if table.league.has_people {
                            say!("rankings-no-result")
                        } else {
                            say!("rankings-not-finished")
                        };
                        widgets::list_row(ui, false, RichText::new(text).weak(), "".into());
                        ui.add_space(height - theme::ROW_HEIGHT);
                    }
                    None => ui.add_space(height),
                }
            }
        });
    }
}

fn describe(table: &Outline, filter: GameFilter) -> String {
    let Some(seat) = filter.player else { return say!("rankings-all-games").into() };
    let name = &table.names[seat];
    let who = match filter.opponent {
        Some(opponent) => say!("rankings-against", name, opponent = table.names[opponent]),
        None => name.clone(),
    };
    match filter.result {
        None | Some(GameResult::Unknown) => who,
        Some(GameResult::First) => say!("rankings-list-wins", who),
        Some(GameResult::Draw) => say!("rankings-list-draws", who),
        Some(GameResult::Second) => say!("rankings-list-losses", who),
    }
}
