//! Finds entries whose source is the same or nearly so, whatever their names, comments and layout.
//!
//! A source is the set of its runs of a few tokens. In a run, a name stands for how far back it was last used there,
//! which no renaming changes.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

/// In tokens: about two lines.
const RUN_LENGTH: usize = 12;
const LEAST_SHARE: f32 = 0.7;
/// Fewer may be alike because there is only one way to write them.
const FEWEST_SHARED_RUNS: usize = 40;
/// In bytes, of each text.
const LONGEST_TEXT: usize = 1 << 20;
/// Those that give code its shape in most languages. Any other word is a name.
const KEYWORDS: [&str; 12] =
    ["if", "else", "elif", "for", "while", "do", "return", "break", "continue", "switch", "in", "new"];
/// Formatters add and remove these.
const LAYOUT: [char; 6] = [';', ',', '{', '}', ')', '\\'];
/// And they exchange these.
const DECLARATIONS: [&str; 4] = ["const", "let", "var", "final"];

/// Scripts depend on these names.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Likeness {
    pub names: [String; 2],
    /// How much of the smaller one's own code is in the other, from 0 to 1.
    pub share: f32,
    /// Whether only names, comments and layout differ.
    pub is_same: bool,
}

impl Likeness {
    pub fn closest_first(&self, other: &Likeness) -> Ordering {
        other.is_same.cmp(&self.is_same).then(other.share.total_cmp(&self.share))
    }
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Name(&'a str),
    /// A keyword or an operator.
    Sign(&'a str),
    /// A number, or a string without its quotes.
    Value(&'a str),
}

/// What follows the first `end`.
fn after<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or("", |(_, rest)| rest)
}

/// The place of the quote that closes a string in the line that it began in.
fn end_of_string(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let mut line = text.char_indices().take_while(|&(_, letter)| letter != '\n');
    let closing = line.find(|&(_, letter)| {
        let closes = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        closes
    });
    closing.map(|(place, _)| place)
}

/// For any language: what one of them takes for a comment is one.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
    let mut found = Vec::new();
    let mut is_after_space = true;
    let mut rest = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    while let Some(first) = rest.chars().next() {
        let (sign, following) = rest.split_at(first.len_utf8());
        rest = match first {
            '#' => after(rest, "\n"),
            '/' if following.starts_with('/') => after(rest, "\n"),
            '/' if following.starts_with('*') => after(rest, "*/"),
            // Lua's, unless it is the end of `count--`.
            '-' if following.starts_with("- ") && is_after_space => after(rest, "\n"),
            '"' | '\'' if rest.starts_with("\"\"\"") || rest.starts_with("'''") => after(&rest[3..], &rest[..3]),
            '"' | '\'' | '`' if let Some(end) = end_of_string(following, first) => {
                found.push(Token::Value(&following[..end]));
                &following[end + 1..]
            }
            _ if is_in_word(first) => {
                let (word, following) = rest.split_at(rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len()));
                match word {
                    _ if DECLARATIONS.contains(&word) => {}
                    _ if first.is_ascii_digit() => found.push(Token::Value(word)),
                    _ if KEYWORDS.contains(&word) => found.push(Token::Sign(word)),
                    _ => found.push(Token::Name(word)),
                }
                following
            }
            _ if first.is_whitespace() || LAYOUT.contains(&first) => following,
            _ => {
                found.push(Token::Sign(sign));
                following
            }
        };
        is_after_space = first.is_whitespace() || (first == '-' && is_after_space);
    }
    found
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[derive(Default)]
struct Fingerprint {
    runs: HashSet<u64>,
    /// Of all tokens with their values, in any order of the files.
    whole: u64,
}

impl Fingerprint {
    fn of(texts: &[String]) -> Fingerprint {
        let mut fingerprint = Fingerprint::default();
        texts.iter().for_each(|text| fingerprint.add(&tokens(text)));
        fingerprint
    }

    fn add(&mut self, tokens: &[Token<'_>]) {
        let mut last_places = HashMap::new();
        let mut values = Vec::new();
        // Each token's kind, and for a name how far back it was last used.
        let mut shapes: Vec<(u64, usize)> = Vec::new();
        for (place, token) in tokens.iter().enumerate() {
            shapes.push(match *token {
                Token::Name(name) => (0, last_places.insert(name, place).map_or(0, |last| place - last)),
                Token::Sign(sign) => (hash_of(sign), 0),
                Token::Value(value) => {
                    values.push(value);
                    (1, 0)
                }
            });
        }
        self.whole = self.whole.wrapping_add(hash_of((&shapes, values)));
        self.runs.extend(shapes.windows(RUN_LENGTH.min(shapes.len()).max(1)).map(|run| {
            run.iter().enumerate().fold(0_u64, |hash, (place, &(kind, back))| {
                let back = if back <= place { back as u64 } else { 0 };
                (hash ^ kind ^ (back << 1)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
            })
        }));
    }
}

/// How many runs each two entries share, at `[earlier * count + later]`.
fn count_shared(fingerprints: &[Fingerprint]) -> Vec<usize> {
    let mut owners: HashMap<u64, Vec<usize>> = HashMap::new();
    for (index, fingerprint) in fingerprints.iter().enumerate() {
        fingerprint.runs.iter().for_each(|&run| owners.entry(run).or_default().push(index));
    }
    // A whole class with one program is then counted once, and not for each of its runs.
    let mut groups: HashMap<Vec<usize>, usize> = HashMap::new();
    owners.into_values().for_each(|group| *groups.entry(group).or_default() += 1);
    let mut shared = vec![0; fingerprints.len().pow(2)];
    for (group, runs) in groups {
        for (place, earlier) in group.iter().enumerate() {
            group[place + 1..].iter().for_each(|later| shared[earlier * fingerprints.len() + later] += runs);
        }
    }
    shared
}

/// Each entry is a name with the texts of its sources. What is in the `starters` is nobody's own. The closest come first.
pub fn find(entries: &[(String, Vec<String>)], starters: &[String]) -> Vec<Likeness> {
    let given = Fingerprint::of(starters).runs;
    let mut fingerprints: Vec<Fingerprint> = entries.iter().map(|(_, texts)| Fingerprint::of(texts)).collect();
    fingerprints.iter_mut().for_each(|fingerprint| fingerprint.runs.retain(|run| !given.contains(run)));
    let shared = count_shared(&fingerprints);
    let mut found = Vec::new();
    for (earlier, one) in fingerprints.iter().enumerate() {
        for (later, other) in fingerprints.iter().enumerate().skip(earlier + 1) {
            let runs = shared[earlier * entries.len() + later];
            let share = runs as f32 / one.runs.len().min(other.runs.len()).max(1) as f32;
            let is_same = runs > 0 && one.whole == other.whole;
            if is_same || (runs >= FEWEST_SHARED_RUNS && share >= LEAST_SHARE) {
                found.push(Likeness { names: [earlier, later].map(|index| entries[index].0.clone()), share, is_same });
            }
        }
    }
    found.sort_by(Likeness::closest_first);
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    const ORIGINAL: &str = include_str!("../../bots/checkers/kingmaker.js");
    const OTHER: &str = include_str!("../../bots/gomoku/builder.js");
    const THIRD: &str = include_str!("../../bots/alkkagi/cutter.js");

    fn pairs(sources: &[&str], starters: &[&str]) -> Vec<(String, bool)> {
        let entry = |(index, source): (usize, &&str)| (index.to_string(), vec![(*source).to_owned()]);
        let entries = Vec::from_iter(sources.iter().enumerate().map(entry));
        let starters = Vec::from_iter(starters.iter().map(|&source| source.to_owned()));
        find(&entries, &starters).into_iter().map(|found| (found.names.join("-"), found.is_same)).collect()
    }

    #[test]
    fn a_copy_is_found_after_renaming_reformatting_and_padding() {
        let lines = ORIGINAL.lines().filter(|line| !line.trim_start().starts_with("//"));
        let disguised = lines.collect::<Vec<_>>().join("\n\n// my own idea\n\t").replace("best", "meilleur");
        let disguised = disguised.replace(";\n", "\n").replace(" = ", "=").replace("const ", "let ");
        assert!(ORIGINAL.contains("best"));
        assert_eq!(pairs(&[ORIGINAL, OTHER, &disguised], &[]), [("0-2".into(), true)]);
        let padded = format!("{THIRD}\n{}", disguised.replace('1', "2"));
        assert_eq!(pairs(&[ORIGINAL, OTHER, &padded], &[]), [("0-2".into(), false)]);
    }

    #[test]
    fn a_shared_starter_makes_no_copy_and_hides_none() {
        let [one, other] = [OTHER, THIRD].map(|own| format!("{ORIGINAL}{ORIGINAL}{own}"));
        assert_eq!(pairs(&[ORIGINAL, ORIGINAL, &one, &other], &[ORIGINAL]), []);
        assert_eq!(pairs(&[ORIGINAL, &one, THIRD, OTHER], &[ORIGINAL]), [("1-3".into(), false)]);
        assert_eq!(pairs(&["", "", "// nothing"], &[]), []);
    }

    #[test]
    fn the_house_bots_of_a_game_are_no_copies_of_each_other() {
        for game in games::ALL {
            let sources = Vec::from_iter(game.house_bots().iter().map(|house| house.source));
            assert_eq!(pairs(&sources, &sources[..1]), [], "{}", game.id());
        }
    }

    #[test]
    fn every_pair_of_a_large_class_with_one_program_is_found() {
        assert_eq!(pairs(&[OTHER; 200], &[]).len(), 200 * 199 / 2);
    }

    #[test]
    fn fuzz_tokens() {
        let seed = "'''é''' a = \"b\\\"\" /* c */ # d\n-- e\n`f` 1.5 'g // h\n";
        crate::fuzzing::fuzz(&[seed], |text| drop(Fingerprint::of(&[text.chars().take(300).collect()])));
    }
}
