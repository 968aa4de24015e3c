//! Why a player changes division, or keeps it.

use super::{Course, Rules, division_of};

/// Places count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    /// So many of the first go up directly.
    Promoted { place: usize, direct: usize },
    /// A qualifier for the division of this name decided it.
    Qualifier { division: String, place: usize, players: usize },
    /// Nobody contested its place, and the division had no room for it.
    Last { place: usize, players: usize },
    /// The division above had a free place.
    Vacancy,
}

impl Course {
    /// `None` until the season is over, and for a player who simply stays.
    pub fn ground(&self, rules: &Rules, name: &str) -> Option<Ground> {
        let place_in = |players: &[String]| players.iter().position(|player| player == name).map(|index| index + 1);
        let then = division_of(&self.next.as_ref()?.ladder, name)?;
        let now = division_of(&self.ladder, name)?;
        let place = place_in(&self.ladder[now])?;
        let contested = self.qualifiers.iter().zip(&rules.divisions).filter(|(players, _)| players.len() > 1);
        let mut qualifiers = contested.filter_map(|(players, division)| {
            let division = division.name.clone();
            Some(Ground::Qualifier { division, place: place_in(players)?, players: players.len() })
        });
        let direct = rules.divisions[now].promoted;
        qualifiers.next().or(match then.cmp(&now) {
            std::cmp::Ordering::Less if place <= direct => Some(Ground::Promoted { place, direct }),
            std::cmp::Ordering::Less => Some(Ground::Vacancy),
            std::cmp::Ordering::Greater => Some(Ground::Last { place, players: self.ladder[now].len() }),
            std::cmp::Ordering::Equal => None,
        })
    }
}
