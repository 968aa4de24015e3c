//! A season as far as its results go.

use super::{Event, Kind, Ladder, News, Outcome, Season, SettledTie, Title};

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// With what the applications changed. A division that has been played is in its final order.
    pub ladder: Ladder,
    /// Each with whether it is finished.
    pub events: Vec<(Event, bool)>,
    /// What came of each application.
    pub news: Vec<News>,
    /// How each tie that mattered was decided.
    pub ties: Vec<SettledTie>,
    /// The players of each division's qualifier in their final order, once all are played.
    pub qualifiers: Ladder,
    /// Once every event is finished.
    pub next: Option<Season>,
    pub(super) outcomes: Vec<(Event, Outcome)>,
}

pub type Results<'a> = &'a mut dyn FnMut(&Event) -> Option<Outcome>;

/// A finished event.
pub struct FinishedEvent {
    pub title: Title,
    pub kind: Kind,
    pub games_per_pair: u32,
    /// From the winner down.
    pub players: Vec<String>,
    /// For each of them. Those who are level share one.
    pub ranks: Vec<usize>,
    pub seed: u64,
}

impl Course {
    pub(super) fn play(&mut self, event: Event, results: Results<'_>) -> Option<Outcome> {
        let outcome = results(&event);
        self.outcomes.extend(outcome.clone().map(|outcome| (event.clone(), outcome)));
        self.events.push((event, outcome.is_some()));
        outcome
    }

    pub(super) fn play_table(&mut self, event: Event, results: Results<'_>) -> Option<FinishedEvent> {
        let Outcome { order, ranks, seed, .. } = self.play(event.clone(), results)?;
        let players = order.iter().map(|&seat| event.players[seat].clone()).collect();
        Some(FinishedEvent {
            title: event.title,
            kind: event.kind,
            games_per_pair: event.games_per_pair,
            players,
            ranks,
            seed,
        })
    }

    /// Each field's table, once all are finished. One of fewer than two needs no games.
    pub(super) fn play_all(
        &mut self,
        kind: Kind,
        titles: Vec<(Title, u32)>,
        fields: Ladder,
        results: Results<'_>,
    ) -> Option<Vec<FinishedEvent>> {
        let play = |((title, games_per_pair), players): ((Title, u32), Vec<String>)| {
            if players.len() < 2 {
                return Some(FinishedEvent {
                    title,
                    kind,
                    games_per_pair,
                    ranks: vec![1; players.len()],
                    players,
                    seed: 0,
                });
            }
            self.play_table(Event { title, kind, players, games_per_pair, application: 0, after: None }, results)
        };
        titles.into_iter().zip(fields).map(play).collect::<Vec<_>>().into_iter().collect()
    }
}
