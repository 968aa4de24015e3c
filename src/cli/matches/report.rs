//! The lines that other tools parse, and when each is due.

use std::time::Instant;

use super::cutechess::outcomes::Outcomes;
use super::cutechess::ranking;
use super::fastchess::ratings::{self, RULE};
use super::introduction::Introduced;
use super::log::Log;
use super::scoreboard::{Score, Scoreboard};
use super::setup::Call;
use super::tool::Tool;
use crate::competition::{Duel, Hypothesis, Plan, Seat, Tally};
use crate::formats::game_files::{fastchess_termination, termination};
use crate::games::PerSide;
use crate::league::League;
use crate::referee::Record;
use crate::store::{GameRow, LeagueId, Store};

pub struct Reporter<'a> {
    store: &'a Store,
    id: LeagueId,
    league: &'a League,
    call: &'a Call,
    log: &'a Log,
    plan: Plan,
    /// Of fastchess's report on a match of two.
    heading: String,
    pub board: Scoreboard,
    outcomes: Outcomes,
    /// After how many games the ratings were last printed.
    rated: u32,
    /// Under fastchess's rules, where nothing is printed after it.
    pub decision: Option<Hypothesis>,
    began: Instant,
}

impl<'a> Reporter<'a> {
    /// Counts the games that the league has already.
    pub fn new(
        (store, id, league): (&'a Store, LeagueId, &'a League),
        call: &'a Call,
        log: &'a Log,
        players: &[Introduced],
        earlier: Score,
    ) -> anyhow::Result<Self> {
        let plan = store.plan(id)?;
        let has_twins = call.tool == Tool::Fastchess || plan.fixture(1).is_some_and(|first| first.twin.is_some());
        let board = Scoreboard::new(players.len(), has_twins && call.counts_pairs(), earlier);
        let heading = ratings::heading(&players[0], &players[1], call.book.as_ref().map(|book| &*book.file));
        let outcomes = Outcomes::new(players.len());
        let decision = store.league_row(id)?.decision;
        let began = Instant::now();
        let mut reporter =
            Reporter { store, id, league, call, log, plan, heading, board, outcomes, rated: 0, decision, began };
        store.each_result(id, |number, seats, result| {
            reporter.board.add(number, reporter.twin_of(number), seats, result);
        })?;
        Ok(reporter)
    }

    fn twin_of(&self, number: u32) -> Option<u32> {
        match self.call.tool {
            // A round is a pair even if the sides are not swapped.
            Tool::Fastchess if self.board.counts_pairs => Some(((number - 1) ^ 1) + 1),
            _ => self.plan.fixture(number)?.twin,
        }
    }

    fn names(&self) -> Vec<&'a str> {
        self.league.entrants().iter().map(|entrant| entrant.name.as_str()).collect()
    }

    /// The games of the match that this league carries on come first.
    pub fn shown(&self, number: u32) -> u32 {
        number + self.board.earlier.meeting.tally.played()
    }

    pub fn started(&self, number: u32, planned: u32, [first, second]: [&str; 2]) -> anyhow::Result<()> {
        if self.decision.is_some() {
            return Ok(());
        }
        let planned = self.shown(planned.max(number));
        self.log.say(&format!("Started game {} of {planned} ({first} vs {second})", self.shown(number)))
    }

    pub fn finished(&mut self, game: &GameRow, record: &Record) -> anyhow::Result<()> {
        let Call { tool, ref output, .. } = *self.call;
        let number = game.id().number();
        let line = &game.line;
        if u64::from(number) > self.plan.total() {
            self.plan = self.store.plan(self.id)?;
        }
        let completes_pair = self.board.add(number, self.twin_of(number), game.seats, line.result);
        self.outcomes.add(game.seats, record);
        let games = self.board.games;
        let ending = if tool == Tool::Fastchess { fastchess_termination(record) } else { termination(record) };
        let result = line.result.token();
        let shown = self.shown(number);
        let mut lines =
            vec![format!("Finished game {shown} ({} vs {}): {result} {{{ending}}}", line.first, line.second)];
        if tool == Tool::Fastchess {
            self.decision = self.league.settings().sprt.and_then(|sprt| sprt.decision(self.llr()?));
        }
        let is_last = self.decision.is_some() || u64::from(games - self.shown(0)) == self.plan.total();
        let is_score_due = games.is_multiple_of(output.score_interval);
        let has_score = match tool {
            Tool::Cutechess => is_score_due && self.board.all.players() == 2,
            Tool::Fastchess => is_score_due || is_last,
        };
        lines.extend((has_score && output.format == Tool::Cutechess).then(|| self.score(game.seats)));
        self.log.say(&lines.join("\n"))?;
        let is_rating_due = if tool == Tool::Fastchess && self.board.counts_pairs {
            completes_pair && shown.div_ceil(2).is_multiple_of(output.rating_interval())
        } else {
            games.is_multiple_of(output.rating_interval())
        };
        if is_rating_due {
            self.rate()?;
        }
        if output.outcome_interval.is_some_and(|interval| games.is_multiple_of(interval)) {
            self.log.say(&self.outcomes.text(&self.names()))?;
        }
        Ok(())
    }

    fn score(&self, PerSide([one, other]): PerSide<Seat>) -> String {
        let first = one.min(other);
        let second = one.max(other);
        let meeting = self.board.score(first, second).meeting;
        let Tally { wins, draws, losses } = meeting.tally;
        let share = Duel::of_games(meeting).mean();
        let names = self.names();
        let games = meeting.tally.played();
        format!("Score of {} vs {}: {wins} - {losses} - {draws}  [{share:.3}] {games}", names[first], names[second])
    }

    fn llr(&self) -> Option<f64> {
        Some(self.league.settings().sprt?.llr(self.board.all.meeting(0, 1)))
    }

    fn rate(&mut self) -> anyhow::Result<()> {
        let Call { tool, ref output, .. } = *self.call;
        let board = &self.board;
        self.rated = board.games;
        if board.ranking().is_empty() {
            return Ok(());
        }
        let is_cutechess = tool == Tool::Cutechess && output.format == Tool::Cutechess;
        let columns = output.result_format.as_deref().filter(|_| !board.counts_pairs);
        let mut lines = match (board.all.players(), columns.or(is_cutechess.then_some("default"))) {
            (2, _) if is_cutechess => ranking::of_two(board),
            (2, _) => ratings::of_two(board, output.format),
            (_, Some(columns)) => ranking::of_all(board, &self.outcomes, self.league.entrants(), columns),
            (_, None) => ratings::of_all(board, &self.names(), output.format),
        };
        let test = self.league.settings().sprt.zip(self.llr());
        lines.extend(test.map(|(sprt, llr)| ratings::of_test(&sprt, llr, tool, output.format)));
        let lines = lines.join("\n");
        self.log.say(&match output.format {
            Tool::Cutechess => lines,
            Tool::Fastchess if board.all.players() == 2 => format!("{RULE}\n{}\n{lines}\n{RULE}", self.heading),
            Tool::Fastchess => format!("{RULE}\n{lines}\n{RULE}"),
        })
    }

    /// Those who lost on time or by a crash, between empty lines.
    fn list_failures(&self) -> anyhow::Result<()> {
        let failures = self.names().into_iter().enumerate().filter_map(|(seat, name)| {
            let late = self.outcomes.count(seat, "Time");
            let crashed = self.outcomes.count(seat, "Discon") + self.outcomes.count(seat, "Stall");
            (late + crashed > 0).then(|| format!("\nPlayer: {name}\n  Timeouts: {late}\n  Crashed: {crashed}"))
        });
        let text: String = failures.collect();
        if text.is_empty() { Ok(()) } else { self.log.say(&(text + "\n")) }
    }

    /// `notice` is about a match that was cut short.
    pub fn end(&mut self, notice: Option<String>) -> anyhow::Result<()> {
        let Call { tool, ref output, .. } = *self.call;
        if self.rated < self.board.games {
            self.rate()?;
        }
        if output.outcome_interval.is_some_and(|interval| !self.board.games.is_multiple_of(interval)) {
            self.log.say(&self.outcomes.text(&self.names()))?;
        }
        let table = self.store.table(self.id)?;
        for (title, ties) in table.bracket_lines() {
            self.log.say(&format!("{title}: {}", ties.join("; ")))?;
        }
        if let Some((sprt, found)) = table.league.settings.sprt.zip(table.league.decision) {
            // The games that were still running may have taken the ratio back inside its bounds.
            if output.format == Tool::Fastchess || table.llr().and_then(|llr| sprt.decision(llr)).is_none() {
                self.log
                    .say(&format!("SPRT ([{:.2}, {:.2}]) completed - {found} was accepted", sprt.elo0, sprt.elo1))?;
            } else if tool == Tool::Fastchess {
                self.log.say("Tournament finished")?;
            }
        }
        if tool == Tool::Cutechess {
            return self.log.say("Finished match");
        }
        if output.format == Tool::Fastchess {
            self.list_failures()?;
        }
        notice.iter().try_for_each(|notice| self.log.say(notice))?;
        let seconds = self.began.elapsed().as_secs();
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.log.say(&format!("Finished match\nTotal Time: {time} (hours:minutes:seconds)\n"))
    }
}
