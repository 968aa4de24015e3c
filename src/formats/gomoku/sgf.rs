//! The Smart Game Format, as far as gomoku uses it.

use super::sgf_variations;
use super::transcript::{Stone, Transcript, rules_named_in};
use crate::analysis::variations;
use crate::formats::records::{Heading, Reading, Skipped};
use crate::games::gomoku::{BLACK, BOARD_SIZE, Rules, WHITE};
use crate::games::{GameResult, PositionError, Reason};
use crate::referee::{Record, printable};

const GOMOKU: &str = "4";
const OPENING_COMMENT: &str = "opening move";
/// Each with the tag of PGN that it is kept as.
const TAGS: [(&str, &str); 4] = [("EV", "Event"), ("PC", "Site"), ("DT", "Date"), ("RO", "Round")];

pub struct Property {
    pub line: u64,
    pub name: String,
    pub value: String,
}

impl Property {
    pub fn shown(&self) -> String {
        format!("{}[{}]", self.name, printable(&self.value))
    }
}

/// A property with several values stands once for each.
pub enum Token {
    Open,
    Close,
    Property(Property),
}

/// One game.
struct Tree {
    line: u64,
    /// Within its own brackets.
    tokens: Vec<Token>,
    is_closed: bool,
}

fn trees(text: &str) -> Vec<Tree> {
    let mut trees: Vec<Tree> = Vec::new();
    let mut letters = text.chars();
    let mut line = 1;
    let mut depth = 0;
    let mut name = String::new();
    let mut is_name_whole = false;
    while let Some(letter) = letters.next() {
        match letter {
            '\n' => line += 1,
            '(' if depth == 0 && !letters.as_str().trim_start().starts_with(';') => {}
            '(' => {
                match trees.last_mut().filter(|_| depth > 0) {
                    Some(tree) => tree.tokens.push(Token::Open),
                    None => trees.push(Tree { line, tokens: Vec::new(), is_closed: false }),
                }
                depth += 1;
            }
            _ if depth == 0 => {}
            // Stray words before a node are no part of its first name.
            ';' => name.clear(),
            ')' => {
                depth -= 1;
                if let Some(tree) = trees.last_mut() {
                    tree.is_closed = depth == 0;
                    tree.tokens.extend((depth > 0).then_some(Token::Close));
                }
            }
            '[' => {
                let mut property = Property { line, name: name.clone(), value: String::new() };
                while let Some(letter) = letters.next().filter(|&letter| letter != ']') {
                    let kept = if letter == '\\' { letters.next() } else { Some(letter) };
                    line += u64::from(kept == Some('\n'));
                    property.value.extend(kept.filter(|&kept| kept != '\n' || letter != '\\'));
                }
                is_name_whole = true;
                if let Some(tree) = trees.last_mut() {
                    tree.tokens.push(Token::Property(property));
                }
            }
            // Old files spell a name out, as in `AddBlack`, and only its capitals count.
            'A'..='Z' => {
                if std::mem::take(&mut is_name_whole) {
                    name.clear();
                }
                name.push(letter);
            }
            _ => {}
        }
    }
    trees
}

pub fn read_point(text: &str) -> Option<(i64, i64)> {
    let &[x @ b'a'..=b'z', y @ b'a'..=b'z'] = text.trim().as_bytes() else { return None };
    Some((i64::from(x - b'a'), i64::from(y - b'a')))
}

fn read_rules(text: &str) -> Option<Rules> {
    let is_renju_procedure =
        ["rif", "taraguchi", "soosyrv", "yamaguchi"].iter().any(|name| text.to_lowercase().contains(name));
    text.parse()
        .ok()
        .and_then(Rules::with_number)
        .or(rules_named_in(text))
        .or(is_renju_procedure.then_some(Rules::Renju))
}

fn read_result(text: &str) -> Option<GameResult> {
    match text.to_uppercase().as_str() {
        "0" | "DRAW" | "D" => Some(GameResult::Draw),
        won if won.starts_with("B+") => Some(GameResult::First),
        won if won.starts_with("W+") => Some(GameResult::Second),
        _ => None,
    }
}

/// What a comment may say in place of words.
pub fn is_time_or_opening(comment: &str) -> bool {
    comment == OPENING_COMMENT || comment.strip_suffix("ms").is_some_and(|ms| ms.parse::<u32>().is_ok())
}

fn read_tree(&Tree { line, ref tokens, is_closed }: &Tree) -> Result<Record, Skipped> {
    // The main line ends with the first variation that closes.
    let main_line = tokens.iter().take_while(|token| !matches!(token, Token::Close));
    let properties =
        main_line.filter_map(|token| if let Token::Property(property) = token { Some(property) } else { None });
    if !is_closed {
        return Err(Skipped { line, why: say!("files-sgf-cut").into() });
    }
    let mut game = Transcript { line, size: BOARD_SIZE.default.into(), ..Transcript::default() };
    let is_named = properties.clone().any(|property| property.name == "GM");
    for property in properties {
        let &Property { line, ref name, ref value } = property;
        let fault = |why: String| Skipped { line, why };
        let point =
            |text: &str| read_point(text).ok_or_else(|| fault(say!("files-sgf-no-point", property = property.shown())));
        let colour = Some(if name.ends_with('B') { BLACK } else { WHITE });
        let text = value.trim();
        match name.as_str() {
            "GM" if text != GOMOKU => return Err(fault(say!("files-sgf-other-game", property = property.shown()))),
            "KM" | "HA" if !is_named => return Err(fault(say!("files-sgf-go", property = property.shown()))),
            "SZ" => {
                let (width, height) = text.split_once(':').unwrap_or((text, text));
                game.size = width
                    .parse()
                    .ok()
                    .filter(|_| width == height)
                    .ok_or_else(|| fault(say!("files-sgf-not-square", property = property.shown())))?;
            }
            "RU" => {
                game.rules = read_rules(text);
                game.is_sure_of_rules = game.rules.is_some();
            }
            "PB" => game.names[BLACK] = text.into(),
            "PW" => game.names[WHITE] = text.into(),
            "RE" => game.result = read_result(text),
            "AB" | "AW" if !game.moves.is_empty() => {
                return Err(fault(say!("files-sgf-late-set-up", property = property.shown())));
            }
            "AB" | "AW" => {
                let (from, to) = text.split_once(':').unwrap_or((text, text));
                let (left, top) = point(from)?;
                let (right, bottom) = point(to)?;
                let points = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
                game.set_up.extend(points.map(|(x, y)| Stone { line, x, y, colour, ..Stone::default() }));
            }
            "B" | "W" => {
                let (x, y) = point(text)?;
                game.moves.push(Stone { line, x, y, colour, ..Stone::default() });
            }
            "C" if let Some(stone) = game.moves.last_mut() => match text.strip_suffix("ms").map(str::parse::<u32>) {
                Some(Ok(ms)) => stone.ms = ms.into(),
                _ if text == OPENING_COMMENT => stone.is_opening = true,
                _ => stone.comment = Some(text.into()),
            },
            _ => {
                game.tags.extend(TAGS.iter().find(|(own, _)| own == name).map(|(_, tag)| ((*tag).into(), text.into())))
            }
        }
    }
    game.into_record()
}

pub fn read(text: &str) -> Vec<Reading> {
    let read = |tree: Tree| {
        let record = read_tree(&tree)?;
        let annotations = sgf_variations::read(&record.sheet, &tree.tokens);
        Ok((record, annotations))
    };
    trees(text).into_iter().map(read).collect()
}

pub fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"))
}

fn write_point(stone: &Stone) -> String {
    [stone.x, stone.y].map(|number| char::from(b'a' + number as u8)).into_iter().collect()
}

/// It begins a node.
pub fn write_stone(stone: &Stone) -> String {
    property(if stone.colour == Some(BLACK) { "\n;B" } else { "\n;W" }, &write_point(stone))
}

pub fn write_comment(stone: &Stone) -> String {
    let time = (stone.ms >= 1.0).then(|| format!("{:.0}ms", stone.ms));
    let comment = stone.comment.clone().or(stone.is_opening.then(|| OPENING_COMMENT.into())).or(time);
    comment.map(|comment| property("C", &comment)).unwrap_or_default()
}

pub fn write(
    record: &Record,
    heading: &Heading<'_>,
    variations: Option<&variations::Tree>,
) -> Result<String, PositionError> {
    let game = Transcript::of(record)?;
    let way = match record.verdict.reason {
        Reason::Timeout => "T",
        Reason::Resignation => "R",
        reason if reason.is_forfeit() => "F",
        _ => "",
    };
    let result = match game.result {
        Some(GameResult::First) => format!("B+{way}"),
        Some(GameResult::Second) => format!("W+{way}"),
        Some(GameResult::Draw) => "0".into(),
        _ => "?".into(),
    };
    let rules = game.rules.map_or("", Rules::name);
    let mut text =
        format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{}]RU[{}{}]", game.size, rules[..1].to_uppercase(), &rules[1..]);
    let date = heading.date("%Y-%m-%d");
    for ((name, tag), own) in
        TAGS.into_iter().zip([Some(heading.event), heading.site, Some(&date), Some(&heading.round)])
    {
        let kept = game.tags.iter().find(|(known, _)| known == tag).map(|(_, value)| value.as_str());
        text.extend(kept.or(own.filter(|_| record.sheet.time.is_some())).map(|value| property(name, value)));
    }
    text.extend([property("PB", &game.names[BLACK]), property("PW", &game.names[WHITE]), property("RE", &result)]);
    if record.verdict.reason != Reason::Recorded {
        text += &property("GC", &record.verdict.detail.to_string());
    }
    for (name, colour) in [("AB", BLACK), ("AW", WHITE)] {
        let stones = game.set_up.iter().filter(|stone| stone.colour == Some(colour));
        let points: String = stones.map(|stone| property("", &write_point(stone))).collect();
        text.extend((!points.is_empty()).then(|| name.to_owned() + &points));
    }
    // A tree has the moves of the record, but not those that led to its start.
    let in_tree = if variations.is_some() { sgf_variations::stones_played(&record.sheet)? } else { 0 };
    for stone in &game.moves[..game.moves.len() - in_tree] {
        text += &write_stone(stone);
        text += &write_comment(stone);
    }
    if let Some(tree) = variations {
        text += &sgf_variations::write(&record.sheet, tree)?;
    }
    Ok(text + ")\n")
}
