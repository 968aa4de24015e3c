//! What a picture is to show.

use std::ops::Range;

use crate::ui::arena::Replay;

pub enum Subject {
    /// In turns, as `Moment::at` counts them.
    Position(f64),
    Turns(Range<usize>),
}

pub struct Picture {
    pub replay: Replay,
    pub subject: Subject,
}
