//! What an export tells its user.

use std::path::PathBuf;

use crate::formats::records::Compromise;

#[derive(Debug)]
struct Count {
    first: Compromise,
    /// `None` if only one game was written.
    first_game: Option<u32>,
    later_games: usize,
}

/// What a format could not hold as it was, once for each kind.
#[derive(Debug, Default)]
pub struct Compromises(Vec<Count>);

impl Compromises {
    /// Of a single game.
    pub fn of(made: Vec<Compromise>) -> Compromises {
        Compromises(made.into_iter().map(|first| Count { first, first_game: None, later_games: 0 }).collect())
    }

    pub fn add(&mut self, game: u32, made: Vec<Compromise>) {
        for compromise in made {
            match self.0.iter_mut().find(|count| count.first.kind == compromise.kind) {
                Some(count) => count.later_games += 1,
                None => self.0.push(Count { first: compromise, first_game: Some(game), later_games: 0 }),
            }
        }
    }

    pub fn sentences(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|Count { first, first_game, later_games }| {
            let what = first.kind.clause();
            let example = &first.example;
            match (first_game, later_games) {
                (None, _) => say!("desk-export-compromise-in-this-game", what, example),
                (Some(number), 0) => say!("desk-export-compromise-in-game", number, what, example),
                (Some(number), more) => say!("desk-export-compromise-in-games", number, more, what, example),
            }
        })
    }
}

#[derive(Debug)]
pub struct Exported {
    /// A file, or a folder with a file for each game.
    pub path: PathBuf,
    pub compromises: Compromises,
}

impl std::fmt::Display for Exported {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&say!("desk-export-wrote", path = self.path.display()))?;
        self.compromises.sentences().try_for_each(|sentence| write!(formatter, "\n{sentence}"))
    }
}
