//! `variations`: the lines and comments of a stored game.

use anyhow::ensure;
use clap::{ArgGroup, Args};
use serde_json::json;

use super::{Globals, arguments, output};
use crate::analysis::variations::{Change, Edit, LONGEST_COMMENT, NodeId, START, Tree, marks};
use crate::desk::variations::{edit, place_after};
use crate::formats::records::tree_to_json;
use crate::referee::{Scoresheet, printable};
use crate::store::GameId;

/// Deeper variations are indented no further.
const DEEPEST_INDENT: usize = 20;

#[derive(clap::Subcommand)]
pub enum Variations {
    /// List the game's moves with their variations and comments
    Show(Subject),
    /// Add a variation
    Add {
        #[command(flatten)]
        subject: Subject,
        /// The move that it follows, by its number in `show`; 0 is the start
        #[arg(long, value_name = "N")]
        after: NodeId,
        /// In any notation that the game reads; a shot is its JSON
        #[arg(required = true, value_name = "MOVE")]
        moves: Vec<String>,
    },
    /// Set the comment or the marks of a move
    #[command(group(ArgGroup::new("notes").args(["text", "before", "mark"]).required(true).multiple(true)))]
    Comment {
        #[command(flatten)]
        target: Target,
        /// An empty one removes the comment
        text: Option<String>,
        /// A comment that stands before a move of a variation
        #[arg(long, value_name = "TEXT")]
        before: Option<String>,
        /// Such as '!?', '+-' or '$14', or none. It can be given several times
        #[arg(long, value_name = "SIGN", value_parser = read_mark, allow_hyphen_values = true)]
        mark: Vec<Mark>,
    },
    /// Put a variation before the others in its place
    Promote(Target),
    /// Delete a move of a variation, and all that follows it
    Remove(Target),
}

#[derive(Args)]
pub struct Subject {
    /// The game's id
    id: i64,
    /// For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

#[derive(Args)]
pub struct Target {
    #[command(flatten)]
    subject: Subject,
    /// The move, by its number in `show`; 0 is the start
    #[arg(long, value_name = "N")]
    at: NodeId,
}

#[derive(Clone)]
pub struct Mark(Option<u8>);

fn read_mark(text: &str) -> Result<Mark, &'static str> {
    let mark = marks::read(text);
    if mark.is_some() || text == "none" {
        Ok(Mark(mark))
    } else {
        Err("use a sign such as !, ?, !!, ??, !? or ?!, a number from $1 to $255, or none")
    }
}

impl Variations {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (subject, from, moves, changes) = match self {
            Variations::Show(subject) => (subject, START, Vec::new(), Vec::new()),
            Variations::Add { subject, after, moves } => (subject, after, moves, vec![Change::Add]),
            Variations::Comment { target, text, before, mark } => {
                let is_short = |text: &String| text.chars().count() <= LONGEST_COMMENT;
                ensure!(text.iter().chain(&before).all(is_short), "a comment has {LONGEST_COMMENT} characters at most");
                let marks = (!mark.is_empty()).then(|| Change::Marks(mark.iter().filter_map(|mark| mark.0).collect()));
                let changes = [text.map(Change::Comment), before.map(Change::Introduction), marks];
                (target.subject, target.at, Vec::new(), changes.into_iter().flatten().collect())
            }
            Variations::Promote(target) => (target.subject, target.at, Vec::new(), vec![Change::Promote]),
            Variations::Remove(target) => (target.subject, target.at, Vec::new(), vec![Change::Remove]),
        };
        let store = globals.store()?;
        let id = GameId(subject.id);
        let sheet = store.game(id)?.1.sheet;
        let notation = arguments::notation(sheet.game, subject.notation.as_deref())?;
        let mut tree = store.tree(id, &sheet)?;
        let mut changed = None;
        if !changes.is_empty() {
            let place = place_after(&tree, &sheet, from, &moves)?;
            for change in &changes {
                ensure!(from != START || !matches!(change, Change::Marks(_)), "the start is no move, and has no mark");
                let is_misplaced = matches!(change, Change::Introduction(_)) && tree.is_in_game(from);
                ensure!(!is_misplaced, "--before is for a variation; in the game, comment on the move before");
            }
            let edits: Vec<Edit> = changes.into_iter().map(|change| Edit { place: place.clone(), change }).collect();
            edit(&store, id, &sheet, &edits)?;
            tree = store.tree(id, &sheet)?;
            changed =
                place.moves.iter().try_fold(tree.game()[place.turns], |id, played| tree.child(id, &played.action));
        }
        if globals.json {
            let variations = tree_to_json(&tree, &sheet, notation)?;
            return output::print_json(&json!({ "id": id.0, "at": changed, "variations": variations }));
        }
        print(&tree, &sheet, notation)
    }
}

fn print(tree: &Tree, sheet: &Scoresheet, notation: Option<&str>) -> anyhow::Result<()> {
    let labels = tree.labels(sheet, |id, before| before.label(&tree[id].played.action, notation))?;
    let mut lines = Vec::new();
    for (id, depth) in std::iter::once((START, 0)).chain(tree.outline()) {
        let indent = "  ".repeat(depth.min(DEEPEST_INDENT));
        let quoted =
            |text: &str| Vec::from_iter(text.lines().map(|line| format!("       {indent}| {}", printable(line))));
        let notes = &tree[id].notes;
        let label = &labels[id];
        let numbered =
            format!("{}{} {}{}", label.number, label.dots(sheet.game), label.text, marks::signs(&notes.marks));
        lines.extend(quoted(&notes.introduction));
        lines.push(format!("{id:>5}  {indent}{}", if id == START { "Start" } else { &numbered }));
        lines.extend(quoted(&notes.comment));
    }
    output::print(&lines.join("\n"))
}
