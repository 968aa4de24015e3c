//! Moves, lines and their makers as people write them, and text that is chosen to fit its place.

use eframe::egui::{Color32, TextStyle, Ui};

use super::Replay;
use crate::analysis::variations::Label;
use crate::games::{Deed, Input, Position, Side};
use crate::players::console::Activity;

/// More moves than any place has room for.
const LONGEST_LINE: usize = 16;

pub fn deed_title(deed: Deed) -> &'static str {
    match deed {
        Deed::Check => say!("arena-deed-check"),
        Deed::Chase => say!("arena-deed-chase"),
        Deed::Offer => say!("arena-deed-offer"),
        Deed::Idle => say!("arena-deed-idle"),
        Deed::Foul => say!("arena-deed-foul"),
    }
}

pub fn activity_title(activity: Activity) -> &'static str {
    match activity {
        Activity::Idle => say!("arena-engine-idle"),
        Activity::Thinking => say!("arena-engine-thinking"),
        Activity::Pondering => say!("arena-engine-pondering"),
    }
}

/// As the move list counts. `turn` may be the one after the last.
pub fn move_number(replay: &Replay, turn: usize) -> usize {
    match replay.sheet.game.abilities().input {
        Input::MovePiece => {
            let start = replay.position(0);
            (turn + start.side_to_move() as usize) / 2 + Label::<()>::of_start(replay.sheet.game, start).number as usize
        }
        // The opening's stones count too.
        Input::PlaceStone => replay.position(turn).as_board().map_or(turn, |board| board.move_numbers().len()) + 1,
        Input::Flick => turn + 1,
    }
}

/// Such as "2. Nf3", "2… Nc6" or "turn 4". A shot has no short name.
pub fn move_name(replay: &Replay, turn: usize, notation: Option<&str>) -> String {
    let number = move_number(replay, turn);
    let label = |played: &crate::referee::Turn| replay.position(turn).label(&played.action, notation);
    match (replay.sheet.game.abilities().input, replay.sheet.turns.get(turn)) {
        (Input::Flick, _) => say!("arena-turn-number", number),
        (_, None) => say!("arena-move-number", number),
        (Input::MovePiece, Some(played)) if played.side == Side::Second => format!("{number}… {}", label(played)),
        (_, Some(played)) => format!("{number}. {}", label(played)),
    }
}

/// The labels of a line's moves, as far as they are legal.
pub fn line_labels<'a>(
    from: &dyn Position,
    moves: impl IntoIterator<Item = &'a str>,
    notation: Option<&str>,
) -> Vec<String> {
    let mut position = from.duplicate();
    let step = |text: &str| {
        let action = position.as_board().map_or(Ok(text.into()), |board| board.read_move(text)).ok()?;
        let label = position.label(&action, notation);
        position.play(&action).ok().map(|_| label)
    };
    moves.into_iter().take(LONGEST_LINE).map_while(step).collect()
}

pub fn width_of(ui: &Ui, style: &TextStyle, text: &str) -> f32 {
    ui.painter().layout_no_wrap(text.into(), style.resolve(ui.style()), Color32::PLACEHOLDER).size().x
}

/// As many of the first `parts` as fit into the rest of the row in small letters, each of them whole.
pub fn fitting(ui: &Ui, parts: &[String], separator: &str) -> String {
    let joined = (1..=parts.len()).map(|count| parts[..count].join(separator));
    joined.take_while(|text| width_of(ui, &TextStyle::Small, text) <= ui.available_width()).last().unwrap_or_default()
}
