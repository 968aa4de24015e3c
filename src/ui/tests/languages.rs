//! The window in other languages.

use super::*;
use crate::system::language::Language;

const IS_ALONE: &str = "RINGSIDE_TEST_IS_ALONE";

/// The language is the whole program's, so a test that changes it runs again in a process of its own.
pub fn in_own_process(test: impl FnOnce()) {
    if std::env::var_os(IS_ALONE).is_some() {
        return test();
    }
    let name = std::thread::current().name().unwrap().to_owned();
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.args(["--exact", &name]).env(IS_ALONE, "1").env("LANGUAGE", "nb_NO").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("ok. 1 passed"), "{printed}{}", String::from_utf8_lossy(&output.stderr));
}

/// The words of `text` in plain letters, which the pseudo-language does not have. Moves hold digits, or are short.
pub fn english_words(text: &str, names: &[String]) -> Vec<String> {
    // The name of an opening, after its code, is English in most languages.
    if matches!(text.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9', b' ', ..]) {
        return Vec::new();
    }
    let rest = names.iter().fold(text.to_owned(), |text, name| text.replace(name, " "));
    let words = rest.split(|letter: char| !letter.is_alphanumeric());
    let is_english = |word: &&str| word.len() > 1 && word.bytes().all(|letter| letter.is_ascii_alphabetic());
    words.filter(is_english).map(String::from).collect()
}

#[test]
fn english_is_told_from_names_moves_and_the_pseudo_language() {
    assert_eq!(english_words("Ada ŵíñš in Nxe5, 3 games", &["Ada".into()]), ["in", "games"]);
}

#[test]
fn the_chosen_language_shows_at_once_and_is_remembered() {
    in_own_process(|| {
        let mut window = Window::open();
        window.click("Language");
        window.inspect("language menu");
        window.click("한국어");
        window.see("작업대");
        assert!(!window.shows("Workbench"));
        let stored = |window: &Window| crate::ui::language_menu::stored(&window.store);
        window.until("the preference", |window| stored(window) == Language::find("ko"));
        window.click("언어");
        window.click("시스템 설정 따르기");
        window.until("no preference", |window| stored(window).is_none());
        assert!(window.shows("Verksted") || !cfg!(target_os = "linux"));
    });
}

#[test]
fn help_can_be_read_and_offers_the_manual() {
    let mut window = Window::open();
    window.click("Help");
    window.see("Open the manual");
    window.inspect("help");
}
