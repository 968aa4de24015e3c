//! A league's tables and games, written out. The games stream, so a league of any size needs little memory.

mod game_files;
mod own_format;

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use serde_json::{Value, json};

use super::{GameRow, LeagueTable, Store};
use crate::competition::knockout::Tie;
use crate::competition::{self, Duel};
use crate::formats::records::{self, Heading, OwnFormat};
use crate::formats::{csv, html, json};
use crate::games::to_json_text;

const CROSSTABLE_SIZE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    /// PGN or PDN, as the game has it.
    Records {
        notation: Option<&'static str>,
    },
    Own(&'static OwnFormat),
    Json {
        with_turns: bool,
    },
    GamesCsv,
    TableCsv,
    /// With each piece's drawing.
    Html(BTreeMap<char, String>),
}

impl LeagueTable {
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
            ([a, b], None) => format!("{} v {}", name(a), name(b)),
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
    fn summary(&self) -> Value {
        let league = &self.league;
        let name = |seat: usize| &self.names[seat];
        let ratings = competition::ratings(&self.results).into_iter();
        let ratings: Value = ratings.map(|row| json!({ "name": name(row.seat), "elo": row.elo, "margin": row.margin, "superiority": row.superiority })).collect();
        let mut summary = json!({
            "name": league.settings.name, "game": league.settings.game.id(), "format": league.format(),
            "finished": league.is_finished(), "standings": self.lines(), "ratings": ratings,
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
        if let Some(bracket) = &self.bracket {
            let tie = |tie: &Tie| json!({ "players": tie.seats.map(|seat| seat.map(name)), "winner": tie.winner.map(|won| name(won.0)), "by": tie.winner.map(|won| won.1) });
            summary["bracket"] = bracket.0.iter().map(|ties| ties.iter().map(tie).collect::<Value>()).collect();
        }
        summary
    }

    /// What the web page's template names.
    fn page(&self) -> Value {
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
        json!({
            "name": league.settings.name, "standings": standings, "cross": cross, "bracket": self.bracket_lines(),
            "facts": format!("{}, {}: {} of {} games", league.settings.game.title(), league.format(), league.played, league.planned),
            "notes": Vec::from_iter(league.protection.iter().map(|protection| protection.sentence()).chain(self.sprt_news()).chain(league.crowding.map(|crowding| crowding.note()))),
            "ratings": competition::ratings(&self.results).into_iter().map(rating).collect::<Value>(),
        })
    }
}

impl Store {
    /// `on_game` is called once for each game that is written.
    pub fn export(
        &self,
        id: super::LeagueId,
        export: Export,
        output: impl Write,
        on_game: impl Fn(),
    ) -> anyhow::Result<()> {
        let mut output = BufWriter::new(output);
        let record = |game: &GameRow| self.game(game.id()).map(|(_, record)| record);
        let each = |visit: &mut dyn FnMut(GameRow) -> anyhow::Result<()>| {
            self.each_game(id, |game| visit(game).map(|()| on_game()))
        };
        self.snapshot(|| {
            let table = self.table(id)?;
            match export {
                Export::Records { notation } => each(&mut |game| {
                    let event = &table.league.settings.name;
                    let round = game.id().number().to_string();
                    let heading = Heading { event, round, ended: game.ended, notation, ..Heading::default() };
                    Ok(output.write_all(records::write(&record(&game)?, &heading)?.as_bytes())?)
                }),
                Export::Own(format) => each(&mut |game| {
                    Ok(output.write_all(self.write_own(format, &table.league.settings.name, &game)?.as_bytes())?)
                }),
                Export::Json { with_turns } => {
                    let head = table.summary().to_string();
                    let mut separator = "";
                    write!(output, "{},\"games\":[", head.strip_suffix('}').unwrap_or(&head))?;
                    each(&mut |game| {
                        let text = if with_turns {
                            json::full_game(&game.line, &record(&game)?).to_string()
                        } else {
                            to_json_text(&game.line)
                        };
                        Ok(write!(output, "{}{text}", std::mem::replace(&mut separator, ","))?)
                    })?;
                    Ok(writeln!(output, "]}}")?)
                }
                Export::TableCsv => Ok(csv::write_table(&mut output, &table.lines())?),
                Export::GamesCsv => {
                    let mut writer = csv::GameWriter::new(&mut output)?;
                    each(&mut |game| Ok(writer.write(&game.line)?))?;
                    Ok(writer.finish()?)
                }
                Export::Html(drawings) => {
                    html::begin(&mut output, table.page(), table.league.settings.game, drawings)?;
                    each(&mut |game| Ok(html::write_game(&mut output, game.id().number(), &record(&game)?)?))?;
                    Ok(html::end(&mut output)?)
                }
            }
        })?;
        Ok(output.flush()?)
    }
}
