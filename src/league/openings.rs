//! The openings of a league, and the order that it takes them in.

use super::{OpeningOrder, Settings};
use crate::games::random::{Random, Stream};
use crate::games::{Opening, Setup, Side};

impl Settings {
    /// The usual start, and after it the game's own set, so that players without chance do not repeat one game.
    pub fn use_default_openings(&mut self) {
        let start = |setup: Setup| self.game.start(&setup).ok().map(|position| position.text());
        let under_rules = |seed: u64| start(Setup { seed, rules: self.rules.clone(), ..Setup::default() });
        // Rules that draw a start from the seed need no openings, and the set would not fit them.
        let has_one_start = (0..3).all(|seed| under_rules(seed) == start(Setup::default()));
        let players_choose = self.game.start(&self.setup()).is_ok_and(|start| start.colour_of(Side::First).is_none());
        let set = self.game.opening_sets().first().filter(|_| has_one_start && !players_choose);
        self.openings = set.map(|set| [vec![Opening::default()], (set.list)()].concat()).unwrap_or_default();
        self.opening_order = OpeningOrder::Random;
    }

    /// Takes the game's set of this name, shuffled. Returns whether it has one.
    pub fn use_opening_set(&mut self, name: &str) -> bool {
        let set = self.game.opening_sets().iter().find(|set| set.name.eq_ignore_ascii_case(name.trim()));
        set.inspect(|set| (self.openings, self.opening_order) = ((set.list)(), OpeningOrder::Random)).is_some()
    }

    /// Places in `openings`. A usual start at the head of the list stays there.
    pub(super) fn opening_sequence(&self) -> Vec<u32> {
        let mut sequence: Vec<u32> = (0..self.openings.len() as u32).collect();
        if self.opening_order == OpeningOrder::Random {
            let kept = usize::from(self.openings.first() == Some(&Opening::default()));
            Random::new(self.seed, Stream::OpeningOrder).shuffle(&mut sequence[kept..]);
        }
        sequence
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_random_order_follows_the_seed_takes_each_opening_once_and_keeps_the_usual_start_first() {
        let openings = std::iter::once(Opening::default()).chain((1..30).map(|n| Opening::at(n.to_string()))).collect();
        let settings =
            Settings { openings, opening_order: OpeningOrder::Random, ..Settings::new("", crate::games::ALL[0]) };
        let sequence = |seed| Settings { seed, ..settings.clone() }.opening_sequence();
        assert!(sequence(1) == sequence(1) && sequence(1) != sequence(2) && sequence(2)[0] == 0);
        let mut sorted = sequence(3);
        sorted.sort_unstable();
        assert_eq!(sorted, (0..30).collect::<Vec<_>>());
    }
}
