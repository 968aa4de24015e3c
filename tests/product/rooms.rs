//! The two rules of ARCHITECTURE.md that the compiler does not check.

use std::path::Path;

use crate::scratch::project_file;

/// Each source file's path below `src`, and its words outside comments, strings and tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| {
        let name = path.strip_prefix(project_file("src")).unwrap().to_str().unwrap().replace('\\', "/");
        if name.contains("tests") || name.starts_with("fuzzing") {
            return Vec::new();
        }
        if path.is_dir() {
            return sources(&path);
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text
            .lines()
            .take_while(|line| !line.ends_with("mod tests {"))
            .filter(|line| !line.trim_start().starts_with("//"));
        vec![(name, lines.flat_map(|line| line.split('"').step_by(2)).collect::<Vec<_>>().join(" "))]
    };
    std::fs::read_dir(folder).unwrap().flat_map(|item| read(item.unwrap().path())).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric())
}

#[test]
fn a_room_uses_only_those_above_it() {
    let rooms = [
        "system",
        "games",
        "protocols",
        "competition",
        "players",
        "referee",
        "adapter",
        "league",
        "analysis",
        "words",
        "formats",
        "store",
        "runner",
        "desk",
        "web",
        "ui",
        "cli",
    ];
    let place = |text: &str| rooms.iter().position(|room| Some(*room) == words(text).next());
    for (file, code) in sources(Path::new(&project_file("src"))).iter().filter(|(file, _)| file.contains('/')) {
        for used in code.split("crate::").skip(1) {
            assert!(place(used).is_some() && place(used) <= place(file), "{file} uses {:?}", words(used).next());
        }
    }
}

#[test]
fn a_game_is_named_only_in_its_own_files_and_in_lists_of_modules() {
    for (file, code) in sources(Path::new(&project_file("src"))).iter().filter(|(file, _)| !file.ends_with("/mod.rs")) {
        for game in ["alkkagi", "checkers", "xiangqi", "chess", "gomoku"].iter().filter(|game| !file.contains(*game)) {
            assert!(!words(code).any(|word| word.eq_ignore_ascii_case(game)), "{file} names {game}");
        }
    }
}
