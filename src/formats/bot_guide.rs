//! The whole contract as one text, for a person or a language model to write a bot from.

use crate::games::Game;

const CONTRACT: &str = include_str!("../../docs/bots.md");
const MARKS: &str = include_str!("../../docs/marks.md");

pub fn for_game(game: &dyn Game) -> String {
    let example = game.house_bots()[0].source.trim_end();
    format!("{CONTRACT}\n{}\n{MARKS}\n# A whole bot for {}\n\n```js\n{example}\n```\n", game.bot_guide(), game.title())
}
