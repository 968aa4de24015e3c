//! `import` of folders and archives, `collections`, `search`, `explore` and `openings`.

mod importing;
mod searching;

fn game(tags: &[(&str, &str)], moves: &str) -> String {
    tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect::<String>() + "\n" + moves + "\n\n"
}

fn between(white: &str, black: &str, moves: &str) -> String {
    game(&[("White", white), ("Black", black)], moves)
}
