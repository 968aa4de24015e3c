//! Finds the games of a text, each a list of `[DhtmlXQ_name]value[/DhtmlXQ_name]`, among whatever surrounds them.

use std::collections::HashSet;
use std::ops::Range;

use super::values;
use crate::formats::records::Skipped;

const PREFIX: &str = "dhtmlxq";
/// What follows the prefix in the tags around a whole game.
const WRAPPERS: [&str; 3] = ["", "iframe", "html"];

pub struct Field {
    pub line: u64,
    /// In small letters.
    pub name: String,
    pub value: String,
}

#[derive(Default)]
pub struct Fields {
    /// Where the game begins.
    pub line: u64,
    /// Without the empty ones.
    pub list: Vec<Field>,
    pub fault: Option<Skipped>,
    is_wrapped: bool,
    is_closed: bool,
}

impl Field {
    pub fn holds_moves(&self) -> bool {
        self.name == "movelist" || self.name.starts_with("move_")
    }
}

impl Fields {
    pub fn get(&self, name: &str) -> Option<&Field> {
        self.list.iter().find(|field| field.name == name)
    }

    fn has_main_line(&self) -> bool {
        self.get("movelist").or_else(|| self.get("move_0_1_0")).is_some()
    }
}

/// A tag in square brackets.
struct Marker<'a> {
    line: u64,
    span: Range<usize>,
    is_closing: bool,
    /// `None` for a wrapper.
    field: Option<&'a str>,
}

fn markers(lowered: &str) -> Vec<Marker<'_>> {
    let mut line = 1;
    let mut counted = 0;
    let read = |(start, _): (usize, &str)| {
        let inside = &lowered[start + 1..];
        let is_closing = inside.starts_with('/');
        let rest = inside[usize::from(is_closing)..].strip_prefix(PREFIX)?;
        let (name, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')?);
        let end = lowered.len() - rest.strip_prefix(']')?.len();
        let field = name.strip_prefix('_');
        line += lowered[std::mem::replace(&mut counted, start)..start].matches('\n').count() as u64;
        (field.is_some() || WRAPPERS.contains(&name)).then_some(Marker { line, span: start..end, is_closing, field })
    };
    lowered.match_indices('[').filter_map(read).collect()
}

/// By what stands outside the values, since those may speak of anything.
fn is_web_page(lowered: &str, markers: &[Marker<'_>]) -> bool {
    let mut from = Some(0);
    for marker in markers {
        if from.is_some_and(|from| values::has_markup(&lowered[from..marker.span.start])) {
            return true;
        }
        from = (marker.is_closing || marker.field.is_none()).then_some(marker.span.end);
    }
    from.is_some_and(|from| values::has_markup(&lowered[from..]))
}

pub fn games_in(text: &str) -> Vec<Fields> {
    let lowered = text.to_ascii_lowercase();
    let markers = markers(&lowered);
    let is_web_page = is_web_page(&lowered, &markers);
    let mut games: Vec<Fields> = Vec::new();
    let mut names = HashSet::new();
    let mut markers = markers.iter().peekable();
    while let Some(&Marker { line, ref span, is_closing, field }) = markers.next() {
        let is_wrapped = field.is_none() && !is_closing;
        // Without a wrapper, only a field that comes again shows the next game.
        let goes_on =
            |game: &Fields| !game.is_closed && (game.is_wrapped || field.is_none_or(|name| !names.contains(name)));
        if is_wrapped || !games.last().is_some_and(goes_on) {
            games.push(Fields { line, is_wrapped, ..Fields::default() });
            names.clear();
        }
        let Some(game) = games.last_mut() else { break };
        let Some(name) = field else {
            game.is_closed = is_closing;
            continue;
        };
        names.insert(name);
        match markers.next_if(|next| !is_closing && next.is_closing && next.field.is_some()) {
            Some(end) => {
                let value = values::read(&text[span.end..end.span.start], is_web_page);
                game.list.extend((!value.is_empty()).then(|| Field { line, name: name.into(), value }));
            }
            None => {
                let tag = format!("[DhtmlXQ_{name}]");
                let why = if is_closing {
                    say!("files-dhtmlxq-never-opened", tag)
                } else {
                    say!("files-dhtmlxq-never-closed", tag)
                };
                game.fault.get_or_insert(Skipped { line, why });
            }
        }
    }
    without_strays(games)
}

/// A page may mention tags in its words and scripts, and may keep a game's moves in a script beside it.
fn without_strays(found: Vec<Fields>) -> Vec<Fields> {
    let is_alone = found.len() == 1;
    let is_game = |game: &Fields| !game.list.is_empty() || (game.fault.is_some() && (game.is_wrapped || is_alone));
    let are_moves_of = |moves: &Fields, game: &Fields| {
        !moves.is_wrapped && moves.has_main_line() && game.is_wrapped && !game.has_main_line()
    };
    let mut games: Vec<Fields> = Vec::new();
    for mut game in found.into_iter().filter(is_game) {
        if game.is_wrapped && !game.is_closed {
            let why = say!("files-dhtmlxq-no-end").into();
            game.fault.get_or_insert(Skipped { line: game.line, why });
        }
        match games.last_mut().filter(|last| are_moves_of(last, &game) || are_moves_of(&game, last)) {
            Some(last) => {
                last.list.append(&mut game.list);
                last.fault = last.fault.take().or(game.fault);
                last.is_wrapped = true;
            }
            None => games.push(game),
        }
    }
    games
}
