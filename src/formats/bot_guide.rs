//! The whole contract as one text, for a person or a language model to write a bot from.

use super::docs;
use crate::games::Game;
use crate::system::language::Language;

const CONTRACT: &str = include_str!("../../docs/bots.md");
const MARKS: &str = include_str!("../../docs/marks.md");

/// In the current language if all its pages have been translated, and otherwise in English.
pub fn for_game(game: &dyn Game) -> String {
    let names = ["bots.md", &format!("bots-{}.md", game.id()), "marks.md"];
    match names.map(|name| docs::translated(name, Language::current())) {
        [Some(contract), Some(rules), Some(marks)] => with_example(game, [contract, rules, marks]),
        _ => Language::english().speak(|| with_example(game, [CONTRACT, game.bot_guide(), MARKS])),
    }
}

fn with_example(game: &dyn Game, pages: [&str; 3]) -> String {
    let heading = say!("guide-whole-bot", game = game.title());
    let example = game.house_bots()[0].source.trim_end();
    format!("{}\n# {heading}\n\n```js\n{example}\n```\n", pages.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn every_game_has_its_guide_in_every_language() {
        for language in Language::all() {
            for &game in games::ALL {
                let guide = language.speak(|| for_game(game));
                assert_eq!(guide.starts_with(CONTRACT), language == Language::english(), "{language:?} {}", game.id());
                assert!(guide.contains(game.house_bots()[0].source.trim_end()));
            }
        }
    }
}
