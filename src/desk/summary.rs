//! A league's table as reports give it: the JSON summary, the web page's values, and a few sentences.

use serde_json::{Value, json};

use crate::competition::curve::Verdict;
use crate::competition::knockout::Tie;
use crate::competition::{self, Duel};
use crate::store::LeagueTable;

const CROSSTABLE_SIZE: usize = 60;

impl LeagueTable {
    /// Of a finished practice match that played until it was clear.
    pub fn verdict(&self) -> Option<Verdict> {
        let league = &self.league;
        let applies = league.is_practice && league.settings.sprt.is_some() && league.is_finished();
        applies.then(|| Verdict::of_match(self.results.meeting(0, 1)))?
    }

    /// Where its SPRT stands, in a sentence. Practice gets one without statistics.
    pub fn sprt_news(&self) -> Option<String> {
        let (sprt, [new, old, ..]) = (self.league.settings.sprt?, &self.names[..]) else { return None };
        if self.league.is_practice {
            let unclear = || say!("desk-practice-unclear", new, old);
            let sentence = self.verdict().map_or_else(unclear, |verdict| verdict.sentence(new, Some(old)));
            return Some(crate::words::full_stop(sentence));
        }
        let finding = match self.league.decision {
            Some(competition::Hypothesis::H1) => {
                say!("desk-sprt-stronger", new, old, elo = sprt.elo0)
            }
            Some(competition::Hypothesis::H0) => {
                say!("desk-sprt-no-gain", new, old, elo = sprt.elo1)
            }
            None if self.league.is_finished() => say!("desk-sprt-ran-out").into(),
            None => say!("desk-sprt-unclear").into(),
        };
        let [lower, upper] = sprt.bounds().map(|bound| format!("{bound:.2}"));
        Some(say!("desk-sprt-figures", finding, ratio = format!("{:.2}", self.llr()?), lower, upper))
    }

    /// Such as "Ada 1½–½ Bo".
    pub fn describe_tie(&self, tie: &Tie) -> String {
        let name = |seat: Option<usize>| seat.map_or("?", |seat| &self.names[seat]);
        match (tie.seats, tie.winner) {
            ([Some(a), Some(b)], Some((winner, way))) => {
                let loser = a + b - winner;
                let worth = Default::default();
                let [own, other] = [(winner, loser), (loser, winner)]
                    .map(|(seat, opponent)| self.results.between(seat, opponent).points(worth));
                format!("{} {own}–{other} {}  {way}", self.names[winner], self.names[loser]).trim_end().into()
            }
            (_, Some((winner, way))) => format!("{}  {way}", self.names[winner]),
            ([a, b], None) => say!("desk-tie-to-play", first = name(a), second = name(b)),
        }
    }

    /// Each round's title, with its ties in words.
    pub fn bracket_lines(&self) -> Vec<(String, Vec<String>)> {
        let rounds = self
            .bracket
            .iter()
            .flat_map(|bracket| bracket.0.iter().enumerate().map(|(index, ties)| (bracket.title(index), ties)));
        rounds.map(|(title, ties)| (title, ties.iter().map(|tie| self.describe_tie(tie)).collect())).collect()
    }

    /// The *summary* without its games. Scripts depend on these names.
    pub(super) fn summary(&self) -> Value {
        let league = &self.league;
        let name = |seat: usize| &self.names[seat];
        let ratings = self.ratings().into_iter();
        let ratings: Value = ratings.map(|row| json!({ "name": name(row.seat), "elo": row.elo, "margin": row.margin, "superiority": row.superiority })).collect();
        let awaited = self.awaited_games().into_iter();
        let awaited: Value = awaited
            .map(|game| json!({ "id": game.id.0, "first": game.names.0[0], "second": game.names.0[1] }))
            .collect();
        let mut summary = json!({
            "name": league.settings.name, "game": league.settings.game.id(), "format": league.format(),
            "finished": league.is_finished(), "standings": self.lines(), "ratings": ratings, "awaited": awaited,
        });
        if let Some(protection) = &league.protection {
            summary["sandbox"] = json!(protection);
        }
        if self.names.len() == 2 && league.played > 0 {
            let meeting = self.results.meeting(0, 1);
            let duel = Duel::of(self.results.meeting(0, 1));
            summary["duel"] = json!({ "elo": duel.elo(), "normalizedElo": duel.normalized_elo(), "superiority": duel.superiority(), "pairs": meeting.pairs });
        }
        if let Some(sprt) = league.settings.sprt {
            summary["sprt"] = json!({ "llr": self.llr(), "bounds": sprt.bounds(), "decision": league.decision });
        }
        if let Some(Verdict { change, gain }) = self.verdict() {
            let sentence = self.sprt_news();
            summary["verdict"] = json!({ "change": change, "gain": gain, "sentence": sentence });
        }
        if let Some(bracket) = &self.bracket {
            let tie = |tie: &Tie| json!({ "players": tie.seats.map(|seat| seat.map(name)), "winner": tie.winner.map(|won| name(won.0)), "by": tie.winner.map(|won| won.1) });
            summary["bracket"] = bracket.0.iter().map(|ties| ties.iter().map(tie).collect::<Value>()).collect();
        }
        summary
    }

    /// What the web page's template names.
    pub(super) fn page(&self) -> Value {
        let league = &self.league;
        let worth = self.league.settings.points;
        let mut standings = json!(self.lines());
        for (index, row) in self.standings.iter().enumerate() {
            standings[index]["note"] = row.explanation().unwrap_or_default().into();
            standings[index]["points"] = row.points.to_string().into();
        }
        let rating = |row: competition::Rating| {
            let superiority = row.superiority.map(|chance| format!("{:.0}%", 100.0 * chance)).unwrap_or_default();
            json!({ "name": self.names[row.seat], "elo": format!("{:+.0}", row.elo), "margin": format!("{:.0}", row.margin), "superiority": superiority })
        };
        let seats = || self.standings.iter().take(CROSSTABLE_SIZE).map(|row| row.seat);
        let cell = |seat: usize, other: usize| {
            Some(self.results.between(seat, other))
                .filter(|tally| tally.played() > 0)
                .map_or("·".into(), |tally| tally.points(worth).to_string())
        };
        let cross: Value = seats()
            .map(|seat| json!([self.names[seat], seats().map(|other| cell(seat, other)).collect::<Value>()]))
            .collect();
        let awaited = (league.awaited > 0).then(|| crate::words::people::awaited(league.awaited));
        let awaited = awaited.map(crate::words::full_stop);
        json!({
            "name": league.settings.name, "standings": standings, "cross": cross, "bracket": self.bracket_lines(),
            "facts": say!("desk-report-facts", game = league.settings.game.title(), format = league.format_title().to_lowercase(), played = league.played, planned = league.planned),
            "notes": Vec::from_iter(league.protection.iter().map(|protection| protection.sentence()).chain(self.sprt_news()).chain(awaited).chain(league.crowding.map(|crowding| crowding.note()))),
            "ratings": self.ratings().into_iter().map(rating).collect::<Value>(),
        })
    }
}
