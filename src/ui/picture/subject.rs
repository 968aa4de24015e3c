//! What a picture is to show.

use std::ops::Range;

use crate::ui::arena::Replay;
use crate::ui::views::{Copied, GameView, Moment};

pub enum Subject {
    /// In turns, as `Moment::at` counts them.
    Position(f64),
    Turns(Range<usize>),
}

/// All that was on show when it was asked for, so that it can be drawn later on another thread.
pub struct Picture {
    pub subject: Subject,
    pub(super) replay: Replay,
    /// Where the replay stood.
    pub(super) at: f64,
    pub(super) is_resting: bool,
    pub(super) person_to_move: bool,
    pub(super) notation: Option<&'static str>,
    /// Draws that moment.
    pub(super) view: Box<dyn GameView>,
    /// Draws all others.
    pub(super) plain_view: Box<dyn GameView>,
}

impl Picture {
    pub fn new(moment: Moment<'_>, view: &dyn GameView, subject: Subject) -> anyhow::Result<Picture> {
        let mut replay = moment.replay.cut(moment.replay.turns())?;
        replay.verdict.clone_from(&moment.replay.verdict);
        Ok(Picture {
            subject,
            replay,
            at: moment.time(),
            is_resting: moment.is_resting,
            person_to_move: moment.person_to_move,
            notation: moment.notation,
            view: view.copy_for_picture(Copied::Everything),
            plain_view: view.copy_for_picture(Copied::Switches),
        })
    }
}
