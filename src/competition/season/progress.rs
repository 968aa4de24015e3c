//! Takes a season through its tests, divisions and qualifiers.

use std::collections::BTreeMap;

use super::course::Results;
use super::{Carried, Course, Division, Event, Kind, Outcome, Rules, Season, Title, entry, promotion, ties};
use crate::competition::Points;
use crate::competition::duel::expected_score;

/// In a player's first season, and after it.
const K_FACTORS: [f64; 2] = [20.0, 10.0];

impl Season {
    pub fn course(&self, rules: &Rules, results: Results<'_>) -> Course {
        let mut course = Course { ladder: self.ladder.clone(), ..Course::default() };
        course.next = self.play(rules, &mut course, results);
        course
    }

    fn play(&self, rules: &Rules, course: &mut Course, results: Results<'_>) -> Option<Season> {
        for (index, application) in self.applications.iter().enumerate() {
            let news = entry::settle(application, index, rules, course, results)?;
            course.news.push(news);
        }
        let titled = |title: fn(String) -> Title, cycles: fn(&Division) -> u32| {
            rules.divisions.iter().map(|division| (title(division.name.clone()), cycles(division))).collect()
        };
        let fields = course.ladder.clone();
        let tables =
            course.play_all(Kind::Division, titled(Title::Division, |division| division.cycles), fields, results)?;
        course.ladder = tables.iter().map(|table| table.players.clone()).collect();
        let prospects = promotion::prospects(&rules.divisions, &course.ladder);
        course.ladder = ties::settle_all(self, tables, &prospects, course, results)?;

        let mut fates = promotion::sort_out(&rules.divisions, &course.ladder);
        let fields = fates.iter().map(|fate| fate.qualifier.clone()).collect();
        let titles = titled(Title::Qualifier, |division| division.qualifier_cycles);
        let tables = course.play_all(Kind::Qualifier, titles, fields, results)?;
        fates.iter_mut().zip(&tables).for_each(|(fate, table)| fate.qualifier = table.players.clone());
        let prospects = promotion::destinations(&rules.divisions, &fates);
        let orders = ties::settle_all(self, tables, &prospects, course, results)?;
        course.qualifiers.clone_from(&orders);
        fates.iter_mut().zip(orders).for_each(|(fate, order)| fate.qualifier = order);

        let ladder = promotion::next_ladder(&rules.divisions, fates);
        let ratings = self.carry_ratings(&course.outcomes);
        Some(Season { ladder, ratings, applications: Vec::new(), has_play_offs: true })
    }

    /// Elo's rule, applied once to all the season's games but the stability tests.
    fn carry_ratings(&self, outcomes: &[(Event, Outcome)]) -> BTreeMap<String, Carried> {
        let mut surplus = BTreeMap::<&String, f64>::new();
        for (Event { players, .. }, outcome) in outcomes.iter().filter(|(event, _)| event.kind != Kind::Stability) {
            for (seat, name) in players.iter().enumerate() {
                for (opponent, meeting) in outcome.results.meetings(seat) {
                    let expected = expected_score(self.rating(name).rating - self.rating(&players[opponent]).rating);
                    *surplus.entry(name).or_default() +=
                        meeting.tally.points(Points::default()) - expected * f64::from(meeting.tally.played());
                }
            }
        }
        let mut ratings = self.ratings.clone();
        for (name, surplus) in surplus {
            let Carried { rating, seasons } = self.rating(name);
            ratings.insert(
                name.clone(),
                Carried { rating: rating + K_FACTORS[usize::from(seasons > 0)] * surplus, seasons: seasons + 1 },
            );
        }
        ratings
    }
}
