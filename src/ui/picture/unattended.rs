//! A picture of a stored game for a command, which names the switches that the window has as chips.

use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::{Picture, Subject};
use crate::referee::Record;
use crate::system::language::{Language, comma_list};
use crate::ui::arena::Replay;
use crate::ui::views::{self, GameView, Moment};

/// "Shot map" is `shot-map`.
fn name_of(label: &str) -> String {
    label.to_lowercase().replace(' ', "-")
}

fn set(view: &mut dyn GameView, name: &str, is_on: bool) -> anyhow::Result<()> {
    // A command's words are the same in every language.
    let mut switches = Language::english().speak(|| view.switches());
    let names: Vec<String> = switches.iter().map(|switch| name_of(&switch.label)).collect();
    let index = names.iter().position(|known| *known == name_of(name));
    let index = index.with_context(|| say!("picture-unknown-switch", name, names = comma_list(&names)))?;
    *switches[index].is_on = is_on;
    Ok(())
}

/// The ending of `path` chooses the kind. Without a `turn`, a PNG shows the end and a GIF the whole game.
pub fn save_picture(
    record: Record,
    turn: Option<usize>,
    switches: &[(&str, bool)],
    notation: Option<&'static str>,
    path: &Path,
) -> anyhow::Result<()> {
    let replay = Replay::of_record(Replay::UNSTORED, record)?;
    let turns = replay.turns();
    let at = turn.unwrap_or(turns);
    ensure!(at <= turns, say!("picture-no-such-turn", turn = at, last = turns));
    let subject = match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        Some("png") => Subject::Position(at as f64),
        Some("gif") if turn == Some(0) => bail!(say!("picture-gif-first-turn")),
        Some("gif") => Subject::Turns(turn.map_or(0, |turn| turn - 1)..at),
        _ => bail!(say!("picture-unknown-ending", path = path.display())),
    };
    let mut view = views::for_audience(replay.sheet.game);
    switches.iter().try_for_each(|&(name, is_on)| set(&mut *view, name, is_on))?;
    let moment = Moment { is_resting: true, notation, ..Moment::at(&replay, at as f64) };
    Picture::new(moment, &*view, subject)?.write(path, drop).map(drop)
}
