//! Words as people mistype them.

use crate::system::language::comma_list;

/// Without its letter case and its word breaks.
pub fn bare(word: &str) -> String {
    word.to_lowercase().replace(['_', '-', ' '], "")
}

/// The candidate that a mistyped word most likely means.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = bare(word);
    let rated = candidates.into_iter().map(|candidate| (strsim::jaro_winkler(&word, &bare(candidate)), candidate));
    rated.filter(|(likeness, _)| *likeness > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// The end of a message about an unknown word: the likely one, or else a list of all.
pub fn advice(word: &str, candidates: &[impl AsRef<str>]) -> String {
    const MOST_LISTED: usize = 30;
    let candidates: Vec<&str> = candidates.iter().map(AsRef::as_ref).collect();
    match closest(word, candidates.iter().copied()) {
        Some(likely) => say!("suggest-likely", likely),
        None if candidates.is_empty() => say!("suggest-none-yet").into(),
        None if candidates.len() > MOST_LISTED => {
            say!("suggest-some", choices = comma_list(&candidates[..MOST_LISTED]))
        }
        None => say!("suggest-all", choices = comma_list(candidates)),
    }
}
