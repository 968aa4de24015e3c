//! The manual's `sh` blocks run and its `toml` blocks play, page by page, in a folder with the files that they speak of.

use crate::oneshot::starter;
use crate::scratch::*;

fn pages() -> Vec<std::path::PathBuf> {
    let docs =
        std::fs::read_dir(project_file("docs")).unwrap().map(|item| item.unwrap().path()).filter(|path| path.is_file());
    docs.chain(["README.md", "ARCHITECTURE.md"].map(|name| project_file(name).into())).collect()
}

fn with_samples() -> Scratch {
    let scratch = Scratch::new();
    for (link, target) in [
        ("bots", "bots"),
        ("examples", "examples"),
        ("mine.js", "bots/alkkagi/measured.js"),
        ("my-chess.js", "bots/chess/pawn.js"),
    ] {
        std::os::unix::fs::symlink(project_file(target), scratch.path(link)).unwrap();
    }
    scratch.write("games.pgn", "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
    scratch.write("openings.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - -\n");
    scratch.write("entries/Ada.c", starter("starter.c"));
    scratch.write("entries/Bo.c", starter("starter.c"));
    scratch
}

#[test]
fn the_manuals_commands_and_league_files_run() {
    let mut ran = 0;
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let scratch = with_samples();
        let mut script = String::new();
        for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            if language == "sh" {
                script += block;
            }
            if language == "toml" {
                let name =
                    block.lines().next().unwrap().strip_prefix("# ").expect("a league file begins with its name");
                scratch.write(name, block);
                if text.matches(name).count() == 1 {
                    script += &format!("ringside run {name}\n");
                }
            }
        }
        let needs = |name: &&&str| text.contains(**name) && !script.is_empty();
        if ["stockfish", "fairymax", "phalanx", "gnuchess"].iter().filter(needs).all(|name| engine(name).is_some())
            && (!script.contains("parallel ") || installed("/usr/bin/parallel".into()).is_some())
        {
            println!("{}", page.display());
            exits(0, scratch.shell(&[], &script));
            ran += script.lines().count();
        }
    }
    assert!(ran > 20, "only {ran} commands were found");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-")
            .replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in
            text.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|link| !link.starts_with("http"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_list_of_commands_names_them_all() {
    let help = Scratch::new().exits(0, &["--help"]).stdout;
    let page = std::fs::read_to_string(project_file("docs/commands.md")).unwrap();
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    for command in listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next()) {
        assert!(command == "help" || page.contains(&format!("`{command}")), "{command}");
    }
}
