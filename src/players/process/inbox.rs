use super::Lines;

/// Both outputs of a process, as the platform's pipes fill them.
#[derive(Default)]
pub struct Inbox {
    pub output: Lines,
    pub errors: Lines,
}
