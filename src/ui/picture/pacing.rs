//! Which moments of a game become frames.

const FRAMES_A_SECOND: f32 = 20.0;

/// A game with more is played faster, and past [`MOST_HURRY`] with fewer frames a second.
const MOST_FRAMES: f32 = 1200.0;
const MOST_HURRY: f32 = 2.0;

pub struct Exposure {
    /// In turns, as `Playback::at`.
    pub at: f64,
    pub hundredths: u16,
}

/// For the turns from `first` on, which take these times at watching speed. Each ends on a frame of its own.
pub fn exposures(first: usize, seconds: &[f32]) -> Vec<Exposure> {
    let excess = (seconds.iter().sum::<f32>() * FRAMES_A_SECOND / MOST_FRAMES).max(1.0);
    let turns = (first..).zip(seconds).flat_map(|(turn, seconds)| {
        let frames = (seconds * FRAMES_A_SECOND / excess).floor().max(1.0);
        let hundredths = (100.0 * seconds / excess.min(MOST_HURRY) / frames).round() as u16;
        (1..=frames as u32)
            .map(move |frame| Exposure { at: turn as f64 + f64::from(frame as f32 / frames), hundredths })
    });
    turns.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shot_runs_at_watching_speed_and_a_long_game_is_capped_without_losing_a_turn() {
        let shot = exposures(3, &[2.0]);
        assert_eq!((shot.iter().map(|frame| frame.hundredths).sum::<u16>(), shot[39].at), (200, 4.0));
        let game = exposures(0, &[2.5; 300]);
        assert!(game.len() <= MOST_FRAMES as usize);
        assert_eq!(game.iter().filter(|frame| frame.at.fract() == 0.0).count(), 300);
    }
}
