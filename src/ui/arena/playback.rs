//! Where a replay stands, and how it moves on.

use super::Replay;
use crate::ui::views::{GameView, Moment};

pub const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub struct Playback {
    /// In turns: 2.5 is halfway through showing the third.
    pub at: f64,
    pub playing: bool,
    pub speed: f32,
    /// Seconds spent playing at the end of the record.
    pub lingered: f32,
    /// Whether the record ends with a person to move.
    pub awaits_person: bool,
    /// The user's choice for the game on show, as of this frame.
    pub notation: Option<&'static str>,
}

impl Default for Playback {
    fn default() -> Self {
        Playback { at: 0.0, playing: true, speed: 1.0, lingered: 0.0, awaits_person: false, notation: None }
    }
}

impl Playback {
    pub fn restart(&mut self) {
        *self = Playback { speed: self.speed, notation: self.notation, ..Playback::default() };
    }

    pub fn seek(&mut self, at: f64, replay: &Replay) {
        self.at = at.clamp(0.0, replay.turns() as f64);
        self.playing = false;
        self.lingered = 0.0;
    }

    pub fn is_at_end(&self, replay: &Replay) -> bool {
        self.at >= replay.turns() as f64
    }

    /// Whether the game has been shown to its end, so that its result may be told.
    pub fn has_seen_all(&self, replay: &Replay) -> bool {
        self.is_at_end(replay) && !replay.is_live()
    }

    pub fn toggle(&mut self, replay: &Replay) {
        if self.has_seen_all(replay) && !self.playing {
            self.restart();
        } else {
            self.playing = !self.playing;
        }
    }

    pub fn advance(&mut self, seconds: f32, replay: &Replay, view: &mut dyn GameView) {
        if self.has_seen_all(replay) {
            self.lingered += seconds;
        } else if !self.is_at_end(replay) {
            // A live game is shown faster the further ahead it is, so that a turn is not minutes old.
            let behind = replay.turns() as f64 - self.at;
            let hurry = if replay.is_live() { (behind / 8.0).clamp(1.0, 4.0) } else { 1.0 };
            let step = f64::from(seconds * self.speed / view.seconds_for(replay, self.at as usize)) * hurry;
            self.at = (self.at + step).min(replay.turns() as f64);
        }
    }

    pub fn moment<'a>(&self, replay: &'a Replay) -> Moment<'a> {
        let person_to_move = self.awaits_person && self.is_at_end(replay);
        Moment {
            is_resting: !self.playing || person_to_move,
            person_to_move,
            notation: self.notation,
            ..Moment::at(replay, self.at)
        }
    }
}
