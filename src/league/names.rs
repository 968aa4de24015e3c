//! The names of leagues, players and bots, and the one rule by which they are compared.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

pub const MAX_NAME_LENGTH: usize = 80;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    #[error("{}", say!("league-name-empty"))]
    Empty,
    #[error("{}", say!("league-name-long", most = MAX_NAME_LENGTH))]
    Long,
    #[error("{}", say!("league-name-control"))]
    Control,
}

/// Returns the name without the spaces around it.
pub fn valid_name(name: &str) -> Result<&str, NameError> {
    match name.trim() {
        "" => Err(NameError::Empty),
        name if name.chars().count() > MAX_NAME_LENGTH => Err(NameError::Long),
        name if name.contains(char::is_control) => Err(NameError::Control),
        name => Ok(name),
    }
}

/// Equal for names that differ only in letter case, in the width of letters, or in how accents are encoded.
pub fn name_key(name: &str) -> String {
    let name = name.trim();
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.nfkd().default_case_fold().nfkc().collect() }
}

pub fn same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// For a search field.
pub fn name_contains(name: &str, part: &str) -> bool {
    name_key(name).contains(&name_key(part))
}

/// Those that `wanted` names. An older store may hold names that are now the same; the exact spelling picks one.
pub fn named<T>(items: impl IntoIterator<Item = T>, wanted: &str, name_of: impl Fn(&T) -> &str) -> Vec<T> {
    let key = name_key(wanted);
    let mut found: Vec<T> = items.into_iter().filter(|item| name_key(name_of(item)) == key).collect();
    if found.iter().any(|item| name_of(item) == wanted.trim()) {
        found.retain(|item| name_of(item) == wanted.trim());
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_the_same_whatever_their_case_width_or_encoding() {
        let same =
            [("Øystein", "øYSTEIN"), ("Zoë", "Zoe\u{308}"), ("봇", "\u{1107}\u{1169}\u{11ba}"), ("ＢＯＴ１", "bot1")];
        for (one, other) in same.into_iter().chain([("Straße", "STRASSE"), ("ΟΔΟΣ", "οδοσ")]) {
            assert!(same_name(one, other), "{one} and {other}");
        }
        assert!(!same_name("Zoë", "Zoe") && !same_name("Åse", "Ase"));
    }

    #[test]
    fn the_exact_spelling_picks_one_of_two_old_twins() {
        let find = |wanted| named(["Øy", "øy", "Ask"], wanted, |name| name);
        assert_eq!([find("øy"), find("ØY"), find("ASK")], [vec!["øy"], vec!["Øy", "øy"], vec!["Ask"]]);
    }
}
