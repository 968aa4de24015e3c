//! A bot's versions: the field that each of them plays, and the story that their results tell.

mod field;
mod rating;
mod story;

#[cfg(test)]
mod tests;

pub use field::{GAMES, change_field, field_of};
pub use rating::{Order, Wanted, order_games, order_games_of_new_version};
pub use story::{Entry, FieldResults, Story, story};
