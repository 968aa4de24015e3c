//! The lines that other tools parse, in the shapes of cutechess-cli and fastchess.

use super::files::Output;
use crate::cli::output;
use crate::competition::{Crosstable, Duel, Estimate, Hypothesis, Meeting, Plan, Points, Tally, Twins};
use crate::formats::game_files::termination;
use crate::league::League;
use crate::referee::Record;
use crate::store::{GameRow, LeagueId, Store};

const RULE: &str = "--------------------------------------------------";

/// With `--json`, standard output is kept for the summary.
pub fn say(line: &str, keeps_output_free: bool) -> anyhow::Result<()> {
    if keeps_output_free {
        output::tell(line);
        return Ok(());
    }
    output::print(line)
}

/// As C prints it.
fn number(value: f64, decimals: usize) -> String {
    if value.is_nan() { "nan".into() } else { format!("{:.decimals$}", value + 0.0) }
}

fn estimate(Estimate { value, margin }: Estimate, decimals: usize) -> String {
    format!("{} +/- {}", number(value, decimals), number(margin, decimals))
}

/// It keeps its own count, since the store may be a few games ahead of the line that is being printed.
pub struct Reporter<'a> {
    store: &'a Store,
    id: LeagueId,
    league: &'a League,
    style: &'a Output,
    keeps_output_free: bool,
    plan: Plan,
    results: Crosstable,
    twins: Twins,
    games: u32,
    /// After how many games the ratings were last printed.
    rated: u32,
}

impl<'a> Reporter<'a> {
    pub fn new(
        store: &'a Store,
        id: LeagueId,
        league: &'a League,
        style: &'a Output,
        keeps_output_free: bool,
    ) -> anyhow::Result<Self> {
        let plan = store.plan(id)?;
        let results = Crosstable::new(league.entrants().len());
        let twins = Twins::default();
        Ok(Reporter { store, id, league, style, keeps_output_free, plan, results, twins, games: 0, rated: 0 })
    }

    fn say(&self, line: &str) -> anyhow::Result<()> {
        say(line, self.keeps_output_free)
    }

    fn name(&self, seat: usize) -> &str {
        &self.league.entrants()[seat].name
    }

    pub fn started(&self, number: u32, planned: u32, [first, second]: [&str; 2]) -> anyhow::Result<()> {
        self.say(&format!("Started game {number} of {} ({first} vs {second})", planned.max(number)))
    }

    pub fn finished(&mut self, game: &GameRow, record: &Record) -> anyhow::Result<()> {
        let number = game.id().number();
        let line = &game.line;
        let tally = Tally::of(game.line.result);
        if u64::from(number) > self.plan.total() {
            self.plan = self.store.plan(self.id)?;
        }
        self.twins.add(
            &mut self.results,
            number,
            self.plan.fixture(number).and_then(|fixture| fixture.twin),
            game.seats,
            tally,
        );
        self.games += 1;
        let mut lines = format!(
            "Finished game {number} ({} vs {}): {} {{{}}}",
            line.first,
            line.second,
            line.result.token(),
            termination(record)
        );
        if self.results.players() == 2
            && !self.style.is_like_fastchess
            && self.games.is_multiple_of(self.style.score_interval.unwrap_or(1))
        {
            lines = format!("{lines}\n{}", self.score());
        }
        self.say(&lines)?;
        if self.games.is_multiple_of(self.style.rating_interval.unwrap_or(if self.style.is_like_fastchess {
            10
        } else {
            0
        })) {
            self.rate()?;
        }
        Ok(())
    }

    fn score(&self) -> String {
        let Tally { wins, draws, losses } = self.results.total(0);
        let share = Duel::of_games(self.results.against_all(0)).mean();
        format!(
            "Score of {} vs {}: {wins} - {losses} - {draws}  [{share:.3}] {}",
            self.name(0),
            self.name(1),
            self.games
        )
    }

    /// Cute Chess counts games, and fastchess pairs.
    fn duel(&self, meeting: Meeting) -> Duel {
        if self.style.is_like_fastchess && !self.style.ignores_pairs {
            Duel::of(meeting)
        } else {
            Duel::of_games(meeting)
        }
    }

    fn rate(&mut self) -> anyhow::Result<()> {
        self.rated = self.games;
        let mut lines = if self.results.players() == 2 { self.rate_two() } else { self.rate_all() };
        if let Some(sprt) = self.league.settings().sprt {
            let llr = sprt.llr(self.results.meeting(0, 1));
            let [lower, upper] = sprt.bounds();
            let percent = 100.0 * llr / if llr < 0.0 { -lower } else { upper };
            let accepted = sprt.decision(llr).map(|found| format!(" - {found} was accepted")).unwrap_or_default();
            lines.push(match self.style.is_like_fastchess {
                true => format!(
                    "LLR: {llr:.2} ({percent:.1}%) ({lower:.2}, {upper:.2}) [{:.2}, {:.2}]",
                    sprt.elo0, sprt.elo1
                ),
                false => format!("SPRT: llr {llr:.2} ({percent:.1}%), lbound {lower:.2}, ubound {upper:.2}{accepted}"),
            });
        }
        let lines = lines.join("\n");
        self.say(&if self.style.is_like_fastchess { format!("{RULE}\n{lines}\n{RULE}") } else { lines })
    }

    fn rate_two(&self) -> Vec<String> {
        let meeting @ Meeting { tally, pairs } = self.results.meeting(0, 1);
        let duel = self.duel(meeting);
        let games = f64::from(tally.played());
        let points = tally.points(Points::default());
        let superiority = 100.0 * duel.superiority();
        let drawn = 100.0 * duel.counts[duel.counts.len() / 2] / duel.samples();
        if !self.style.is_like_fastchess {
            return vec![format!(
                "Elo difference: {}, LOS: {} %, DrawRatio: {drawn:.1} %",
                estimate(duel.elo(), 1),
                number(superiority, 1)
            )];
        }
        let time = self.league.entrants()[0].terms.time.unwrap_or_default();
        let has_pairs = duel.games_per_sample() > 1.0;
        let pairs_ratio = if has_pairs {
            format!(", PairsRatio: {}", number(f64::from(pairs[3] + pairs[4]) / f64::from(pairs[0] + pairs[1]), 2))
        } else {
            String::new()
        };
        let mut lines = vec![
            format!("Results of {} vs {} ({time}):", self.name(0), self.name(1)),
            format!("Elo: {}, nElo: {}", estimate(duel.elo(), 2), estimate(duel.normalized_elo(), 2)),
            format!("LOS: {} %, DrawRatio: {drawn:.2} %{pairs_ratio}", number(superiority, 2)),
            format!(
                "Games: {games}, Wins: {}, Losses: {}, Draws: {}, Points: {points:.1} ({:.2} %)",
                tally.wins,
                tally.losses,
                tally.draws,
                100.0 * points / games
            ),
        ];
        lines.extend(has_pairs.then(|| format!("Ptnml(0-2): {pairs:?}")));
        lines
    }

    fn rate_all(&self) -> Vec<String> {
        let mut rows: Vec<_> = (0..self.results.players())
            .map(|seat| (seat, self.results.against_all(seat)))
            .filter(|(_, met)| met.tally.played() > 0)
            .collect();
        rows.sort_by(|(_, a), (_, b)| Duel::of_games(*b).mean().total_cmp(&Duel::of_games(*a).mean()));
        let row = |(rank, (seat, met)): (usize, (usize, Meeting))| {
            let Estimate { value, margin } = self.duel(met).elo();
            let games = met.tally.played();
            let score = 100.0 * Duel::of_games(met).mean();
            let drawn = 100.0 * f64::from(met.tally.draws) / f64::from(games);
            format!(
                "{rank:>4} {:<25} {:>7} {:>7} {games:>7} {score:>6.1}% {drawn:>6.1}%",
                self.name(seat),
                number(value, 0),
                number(margin, 0)
            )
        };
        let heading = format!(
            "{:>4} {:<25} {:>7} {:>7} {:>7} {:>7} {:>7}",
            "Rank", "Name", "Elo", "+/-", "Games", "Score", "Draw"
        );
        std::iter::once(heading).chain((1..).zip(rows).map(row)).collect()
    }

    pub fn end(&mut self) -> anyhow::Result<()> {
        if self.rated < self.games {
            self.rate()?;
        }
        let table = self.store.table(self.id)?;
        table
            .bracket_lines()
            .iter()
            .try_for_each(|(title, ties)| self.say(&format!("{title}: {}", ties.join("; "))))?;
        // The games that were still running may have taken the ratio back inside its bounds.
        let decision: Option<Hypothesis> = table.league.decision.filter(|_| {
            self.style.is_like_fastchess
                || table.llr().and_then(|llr| table.league.settings.sprt?.decision(llr)).is_none()
        });
        if let Some((sprt, found)) = table.league.settings.sprt.zip(decision) {
            self.say(&format!("SPRT ([{:.2}, {:.2}]) completed - {found} was accepted", sprt.elo0, sprt.elo1))?;
        }
        self.say("Finished match")
    }
}
