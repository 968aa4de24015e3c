//! The moves of a game as lines of text, with its variations and comments.

use super::comments;
use crate::analysis::variations::{Label, NodeId, START, Step, Tree};
use crate::games::{Game, Side};
use crate::referee::printable;

const LINE_WIDTH: usize = 79;

#[derive(Default)]
pub struct Page {
    pub text: String,
    /// Of its last line.
    width: usize,
}

impl Page {
    pub fn word(&mut self, word: &str) {
        let width = word.chars().count();
        // At the start of a line, these two would begin a tag or an escape.
        if self.width + 1 + width > LINE_WIDTH && self.width > 0 && !word.starts_with(['[', '%']) {
            self.break_line();
        }
        self.text.extend([if self.width > 0 { " " } else { "" }, word]);
        self.width += width + usize::from(self.width > 0);
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.width = 0;
    }

    /// For what the arena or a player says, which is wrapped.
    pub fn comment(&mut self, text: &str) {
        let text = format!("{{{}}}", printable(text).replace('{', "(").replace('}', ")").trim());
        text.split_whitespace().for_each(|word| self.word(word));
    }

    /// Keeps its lines as they are, since other programs would keep the ends of wrapped ones.
    fn exact_comment(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let text = format!("{{{}}}", comments::escape(text).join("\n"));
        if self.width > 0 && text.contains('\n') {
            self.break_line();
        }
        let mut lines = text.split('\n');
        self.word(lines.next().unwrap_or_default());
        for line in lines {
            if comments::looks_wrapped(self.text.rsplit('\n').next().unwrap_or_default()) {
                self.text += "  ";
            }
            self.break_line();
            self.text += line;
            self.width = line.chars().count();
        }
    }

    /// `annotation` gives the score and time of each of the game's turns.
    pub fn tree(
        &mut self,
        game: &dyn Game,
        tree: &Tree,
        labels: &[Label<String>],
        annotation: impl Fn(usize) -> Option<String>,
    ) {
        self.exact_comment(&tree[START].notes.comment);
        // Other programs would take these for the game's moves.
        let mut unplayed = Page::default();
        let page = if tree.game().len() == 1 { &mut unplayed } else { &mut *self };
        let mut needs_number = true;
        let numbered = |id: NodeId| format!("{}{} {}", labels[id].number, labels[id].dots(game), labels[id].text);
        for step in tree.walk() {
            let Step::Move(id) = step else {
                page.word(&match step {
                    Step::Again(id) => numbered(id),
                    Step::Open => "(".into(),
                    _ => ")".into(),
                });
                needs_number = true;
                continue;
            };
            let notes = &tree[id].notes;
            page.exact_comment(&notes.introduction);
            needs_number |= labels[id].side == Side::First || !notes.introduction.is_empty();
            page.word(&if needs_number { numbered(id) } else { labels[id].text.clone() });
            notes.marks.iter().for_each(|mark| page.word(&format!("${mark}")));
            if let Some(annotation) = tree.is_in_game(id).then(|| annotation(tree[id].turns - 1)).flatten() {
                page.comment(&annotation);
            }
            page.exact_comment(&notes.comment);
            needs_number = !notes.comment.is_empty();
        }
        self.exact_comment(&unplayed.text);
    }
}
