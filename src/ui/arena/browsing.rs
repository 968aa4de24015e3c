//! The list that the game on show came from: its place there, its neighbours, and the way back.

use eframe::egui::{self, Context, RichText, Ui};

use super::commands::{ArenaCommand, Listing};
use crate::desk::collections;
use crate::games::GameResult;
use crate::store::{GameFilter, GameId, Outcome, Outline, Search, Store};
use crate::ui::collections::{CollectionsCommand, Finding};
use crate::ui::command::Tab;
use crate::ui::job::Job;
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::{Command, Shell, theme, widgets};

/// A game, and in a list of mistakes or of found positions also a turn.
type Entry = (GameId, Option<usize>);

#[derive(Default)]
struct Place {
    /// From 1. `None` if the entry is not in the list, as after a ruling that made a loss a win.
    number: Option<u32>,
    count: u32,
    /// The previous and the next.
    neighbours: [Option<Entry>; 2],
}

pub struct Browsing {
    listing: Listing,
    entry: Entry,
    place: Place,
    /// On a thread of its own, since it counts a list of any length.
    finding: Option<Job<Place>>,
    /// How many games the league had when the place was last looked for.
    looked_at: Option<u32>,
}

fn place_among_found(store: &Store, Finding { league, filter, .. }: &Finding, game: GameId) -> anyhow::Result<Place> {
    let Some(place) = collections::place_of(store, *league, filter, game)? else { return Ok(Place::default()) };
    let around = collections::search(store, *league, filter, place.saturating_sub(1)..place + 2)?;
    let entries = || around.games.iter().map(|found| (found.row.id(), found.ply));
    let neighbours = [entries().find(|(other, _)| *other < game), entries().find(|(other, _)| *other > game)];
    Ok(Place { number: Some(place + 1), count: around.total, neighbours })
}

fn find_place(store: &Store, listing: &Listing, entry: Entry) -> anyhow::Result<Place> {
    let found = match listing {
        Listing::League(league, filter) => store.place_in_league(*league, *filter, entry.0)?,
        Listing::Search(search) => store.place_in_search(search, entry.0)?,
        Listing::Found(finding) => return place_among_found(store, finding, entry.0),
        Listing::Mistakes { turns, .. } => {
            let entries: Vec<Entry> = turns.iter().map(|&(game, turn)| (game, Some(turn))).collect();
            let index = entries.iter().position(|&other| other == entry);
            let neighbour = |step| entries.get(index?.checked_add_signed(step)?).copied();
            let number = index.map(|index| index as u32 + 1);
            return Ok(Place { number, count: entries.len() as u32, neighbours: [-1, 1].map(neighbour) });
        }
    };
    let neighbours = [found.previous, found.next].map(|game| Some((game?, None)));
    Ok(Place { number: found.number, count: found.count, neighbours })
}

fn title_of_league(table: &Outline, filter: GameFilter) -> String {
    let Some(player) = filter.player.and_then(|seat| table.names.get(seat)) else {
        return table.league.settings.name.clone();
    };
    let opponent = filter.opponent.and_then(|seat| table.names.get(seat));
    match (filter.result, opponent) {
        (None | Some(GameResult::Unknown), None) => say!("arena-games-of", player),
        (Some(GameResult::First), None) => say!("arena-wins-of", player),
        (Some(GameResult::Draw), None) => say!("arena-draws-of", player),
        (Some(GameResult::Second), None) => say!("arena-losses-of", player),
        (None | Some(GameResult::Unknown), Some(opponent)) => say!("arena-games-against", player, opponent),
        (Some(GameResult::First), Some(opponent)) => say!("arena-wins-against", player, opponent),
        (Some(GameResult::Draw), Some(opponent)) => say!("arena-draws-against", player, opponent),
        (Some(GameResult::Second), Some(opponent)) => say!("arena-losses-against", player, opponent),
    }
}

fn title_of_search(search: &Search) -> String {
    match (search.player.trim(), search.outcome) {
        ("", _) => say!("arena-searched-all").into(),
        (player, Some(Outcome::Won)) => say!("arena-searched-wins", player),
        (player, Some(Outcome::Lost)) => say!("arena-searched-losses", player),
        (player, Some(Outcome::Draw)) => say!("arena-searched-draws", player),
        (player, _) => say!("arena-searched-games", player),
    }
}

impl Browsing {
    pub fn new(listing: Listing, entry: Entry) -> Browsing {
        Browsing { listing, entry, place: Place::default(), finding: None, looked_at: None }
    }

    /// Among all the games of its league.
    pub fn of_game(game: GameId) -> Browsing {
        Browsing::new(Listing::League(game.league(), GameFilter::default()), (game, None))
    }

    pub fn game(&self) -> GameId {
        self.entry.0
    }

    pub fn title(&self, table: &Outline) -> String {
        match &self.listing {
            Listing::League(_, filter) => title_of_league(table, *filter),
            Listing::Search(search) => title_of_search(search),
            Listing::Found(finding) => finding.title(&table.league.settings.name),
            Listing::Mistakes { title, .. } => title.clone(),
        }
    }

    /// Looks again when the league has grown, if the list ended here or the league is finished.
    pub fn keep_up(&mut self, table: &Outline, context: &Context, shell: &Shell<'_>) {
        if let Some(place) = self.finding.as_mut().and_then(Job::take_report) {
            self.place = place;
        }
        self.finding.take_if(|job| !job.is_running);
        let played = Some(table.league.played);
        let matters = self.place.neighbours[1].is_none() || table.league.is_finished();
        if self.finding.is_none() && self.looked_at != played && matters {
            self.looked_at = played;
            let listing = self.listing.clone();
            let entry = self.entry;
            self.finding = Some(Job::start(shell.backend, context, move |store, _, report| {
                report(find_place(store, &listing, entry)?);
                Ok(())
            }));
        }
    }

    /// The commands that open the previous and the next.
    pub fn steps(&self) -> [Option<Command>; 2] {
        let open = |(game, mistake)| ArenaCommand::Open { game, mistake, listing: self.listing.clone() };
        self.place.neighbours.map(|entry| entry.map(open).map(Command::Arena))
    }

    fn way_back(&self) -> Command {
        match &self.listing {
            Listing::League(league, filter) => Command::ShowGames(*league, *filter),
            Listing::Search(search) => Command::Browse(search.clone()),
            Listing::Found(finding) => CollectionsCommand::Find(finding.clone()).into(),
            Listing::Mistakes { .. } => Command::Show(Tab::Rankings),
        }
    }

    pub fn show(&self, ui: &mut Ui, table: &Outline, is_live: bool, shell: &mut Shell<'_>) {
        let [previous, next] = self.steps();
        let steps = |ui: &mut Ui, shell: &mut Shell<'_>| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (command, icon, label, key) in [
                (next, Icon::Forward, say!("arena-next-game"), "Ctrl+Right"),
                (previous, Icon::Back, say!("arena-previous-game"), "Ctrl+Left"),
            ] {
                if ui.add_enabled_ui(command.is_some(), |ui| icons::button(ui, icon, label, key)).inner.clicked() {
                    shell.commands.extend(command);
                }
            }
        };
        let game = self.game().number();
        let caption = match self.place.number {
            _ if is_live => say!("arena-live-game", game),
            Some(number) => {
                let place = say!("arena-place-in-list", number, count = self.place.count);
                format!("{} · {place}", say!("arena-replayed-game", game))
            }
            None => say!("arena-replayed-game", game),
        };
        widgets::split_row(ui, shell, steps, |ui, shell| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                let link = ui.link(RichText::new(self.title(table)).color(theme::palette(ui).accent));
                if link.on_hover_text(say!("arena-back-to-list")).clicked() {
                    shell.ask(self.way_back());
                }
                ui.label(RichText::new(caption).small().weak());
            });
        });
    }
}
