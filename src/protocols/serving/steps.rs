use super::Search;
use crate::games::GameResult;

/// What a server wants done. Each step is finished before the next, so a line after `GetReady` proves readiness.
pub enum Step {
    Say(String),
    /// Asks for [`super::Server::introduce`].
    Introduce,
    /// Do now whatever should not wait for a running clock.
    GetReady,
    /// By the player's own name for it. A button has no value.
    SetOption(String, Option<String>),
    Ponder(bool),
    /// Ends in one [`super::Server::answer`], unless it is abandoned.
    Search(Box<Search>),
    Hurry,
    Abandon,
    /// To the search that is running.
    OfferDraw,
    /// Also abandons a search.
    EndGame(Option<GameResult>),
    Quit,
}

#[derive(Default)]
pub struct Steps(pub Vec<Step>);

impl Steps {
    pub(super) fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    /// As one line, whatever a player or a front end put into the text.
    pub(super) fn say(&mut self, text: impl AsRef<str>) {
        self.push(Step::Say(text.as_ref().replace(char::is_control, " ")));
    }
}
