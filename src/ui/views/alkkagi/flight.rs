use crate::games::alkkagi::Shot;
use crate::games::alkkagi::physics::{SUB_STEPS, Trace};

const AIM_SECONDS: f32 = 0.5;
pub const REST_SECONDS: f32 = 0.25;
const FRAMES_A_SECOND: f32 = 55.0 * SUB_STEPS as f32;

/// One turn, ready to be drawn at any frame.
pub struct Flight {
    pub shot: Shot,
    pub trace: Trace,
}

impl Flight {
    pub fn seconds(&self) -> f32 {
        AIM_SECONDS + self.trace.frames.len() as f32 / FRAMES_A_SECOND + REST_SECONDS
    }

    /// Negative while the shot is being aimed, and past the last frame while all rest.
    pub fn frame_at(&self, progress: f32) -> f32 {
        (progress * self.seconds() - AIM_SECONDS) * FRAMES_A_SECOND
    }

    pub fn progress_at(&self, frame: f32) -> f32 {
        (frame / FRAMES_A_SECOND + AIM_SECONDS) / self.seconds()
    }
}
