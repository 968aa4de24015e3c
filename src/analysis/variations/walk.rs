//! The order in which a book prints a tree: a move, then the variations in its place, and then the next move.

use super::{NodeId, START, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Move(NodeId),
    Open,
    Close,
    /// The game's last move once more, so that what was tried after it has a move to stand in place of.
    Again(NodeId),
}

enum Task {
    Give(Step),
    GoOnFrom(NodeId),
    GoPastTheEnd(NodeId),
}

impl Tree {
    pub fn walk(&self) -> impl Iterator<Item = Step> {
        let end = self.game[self.game.len() - 1];
        let mut tasks = vec![Task::GoOnFrom(START)];
        std::iter::from_fn(move || {
            loop {
                match tasks.pop()? {
                    Task::Give(step) => return Some(step),
                    Task::GoOnFrom(id) if id == end && !self[id].children.is_empty() => {
                        tasks.extend([Task::Give(Step::Close), Task::GoPastTheEnd(id)]);
                        tasks.extend((id != START).then_some(Task::Give(Step::Again(id))));
                        return Some(Step::Open);
                    }
                    Task::GoOnFrom(id) | Task::GoPastTheEnd(id) => {
                        let Some((&first, others)) = self[id].children.split_first() else { continue };
                        tasks.push(Task::GoOnFrom(first));
                        for &other in others.iter().rev() {
                            tasks.extend([Task::Give(Step::Close), Task::GoOnFrom(other)]);
                            tasks.extend([Task::Give(Step::Move(other)), Task::Give(Step::Open)]);
                        }
                        return Some(Step::Move(first));
                    }
                }
            }
        })
    }

    /// Each move in that order, with how many variations it stands within.
    pub fn outline(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut depth = 0;
        self.walk().filter_map(move |step| {
            match step {
                Step::Move(id) => return Some((id, depth)),
                Step::Open => depth += 1,
                Step::Close => depth -= 1,
                Step::Again(_) => {}
            }
            None
        })
    }
}
