//! Entrants choose their own names, so a name must not pass for another player's.

use super::{NightError, Result};
use crate::league::{name_key, valid_name};
use crate::store::Store;
use crate::store::nights::{EntrantId, Night};

/// These show nothing, or turn the text around them.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
    ) || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

/// These show nothing by themselves, but emoji and some scripts need them.
fn is_joiner(letter: char) -> bool {
    matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

fn tidy(name: &str) -> String {
    name.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn key(name: &str) -> String {
    name_key(&tidy(&name.replace(is_joiner, "")))
}

pub fn look_alike(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// The name as it is stored, if no player of the night has it but `own`.
pub fn free_name(store: &Store, night: &Night, wanted: &str, own: Option<EntrantId>) -> Result<String> {
    let name = tidy(valid_name(wanted)?);
    valid_name(&name.replace(is_joiner, ""))?;
    let entrants = store.entrant_names(night.id)?.into_iter().filter(|(id, _)| Some(*id) != own);
    let mut taken: Vec<String> = entrants.map(|(_, name)| name).collect();
    taken.extend(store.night_players(night.id)?.into_iter().map(|player| player.name));
    for league in [night.ladder, night.league].into_iter().flatten() {
        taken.extend(store.names_of_other_seats(league, own)?);
    }
    if taken.iter().any(|other| look_alike(other, &name)) { Err(NightError::NameTaken(name)) } else { Ok(name) }
}
