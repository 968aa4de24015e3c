//! Reading and changing the variations of a game, and games and positions as text for the clipboard.

use anyhow::{Context, anyhow, bail};
use serde_json::Value;

use super::export::with_heading;
use super::import::{ImportError, Imported, import_game, import_text};
use crate::analysis::variations::{Edit, NodeId, Place, Tree};
use crate::formats::json::{self, GameLine};
use crate::formats::openings;
use crate::formats::records::{self, Heading, OwnFormat};
use crate::games::{self, Game, GameResult, PerSide, PositionError, Setup};
use crate::referee::{Record, Scoresheet, Verdict};
use crate::store::{GameId, Store};

/// The place that `actions` lead to from a move of the tree. They may be in any notation that the game reads.
pub fn place_after(tree: &Tree, sheet: &Scoresheet, from: NodeId, actions: &[String]) -> anyhow::Result<Place> {
    if from >= tree.id_limit() {
        bail!(say!("desk-no-such-move", from, highest = tree.id_limit() - 1));
    }
    let mut place = tree.place_of(from);
    let mut position = sheet.start()?;
    let in_game = sheet.turns[..place.turns].iter().map(|turn| (&turn.action, &turn.effect));
    for (action, effect) in in_game.chain(place.moves.iter().map(|played| (&played.action, &played.effect))) {
        position.replay(action, effect.as_deref())?;
    }
    for (number, action) in (1..).zip(actions) {
        if let Some(ending) = position.ending() {
            bail!(say!("desk-line-after-end", number, cause = ending.cause));
        }
        place
            .moves
            .push(position.play(action).map_err(|error| anyhow!(say!("desk-line-move-refused", number, error)))?);
    }
    Ok(place)
}

/// Those that can be made are, whatever becomes of the others.
pub fn edit(store: &Store, id: GameId, sheet: &Scoresheet, edits: &[Edit]) -> anyhow::Result<()> {
    store.edit_variations(id, sheet, edits)?.into_iter().next().map_or(Ok(()), |refusal| Err(refusal.into()))
}

/// With its turns, and its variations if it has any.
pub fn game_to_json(line: &GameLine, record: &Record, tree: Option<&Tree>) -> Result<Value, PositionError> {
    records::in_english(|| {
        let mut game = json::full_game(line, record);
        if let Some(tree) = tree.filter(|tree| !tree.is_bare()) {
            game["variations"] = records::tree_to_json(tree, &record.sheet, None)?;
        }
        Ok(game)
    })
}

/// For a game that is not stored. A position without moves has its first line as the game.
pub fn record_of(sheet: &Scoresheet, verdict: Option<Verdict>, tree: &Tree) -> Result<(Record, Tree), PositionError> {
    let (whole, tree) = tree.with_a_game(sheet)?;
    let verdict = verdict.filter(|_| whole.turns.len() == sheet.turns.len());
    let verdict = verdict.unwrap_or_else(|| records::recorded_verdict(&whole, GameResult::Unknown));
    Ok((Record::new(whole, verdict), tree))
}

/// As PGN or PDN, or in the game's own format, or else as JSON.
pub fn game_as_text(
    id: GameId,
    record: &Record,
    heading: &Heading<'_>,
    tree: Option<&Tree>,
) -> Result<String, PositionError> {
    let game = record.sheet.game;
    match OwnFormat::writable().find(|format| format.game == game) {
        _ if game.record_style().is_some() => records::write_annotated(record, heading, tree),
        Some(own) => Ok(String::from_utf8_lossy(&own.write(record, heading, tree)?.bytes).into_owned()),
        None => Ok(game_to_json(&GameLine::new(id.0, record), record, tree)?.to_string()),
    }
}

pub fn stored_game_as_text(store: &Store, id: GameId, notation: Option<&str>) -> anyhow::Result<String> {
    let event = store.league_row(id.league())?.settings.name;
    with_heading(store, id, &event, |record, heading, tree| {
        game_as_text(id, record, &Heading { notation, ..heading }, tree)
    })
}

/// Stores a game of no league among the user's own.
pub fn save(store: &Store, record: &Record, tree: Tree) -> anyhow::Result<GameId> {
    import_game(store, record, tree)?.first.context(say!("desk-game-not-stored"))
}

pub enum Pasted {
    /// It has no turns.
    Position(Box<Scoresheet>),
    /// They are stored among the user's own. `first` is set.
    Games(Imported),
}

/// What a position's text looks like, whatever stands on the board.
fn shape_of(text: &str) -> [usize; 3] {
    [usize::from(text.contains('{')) * 100, usize::from(text.contains(':')) * 20, text.matches('/').count().min(12)]
}

fn read_position(text: &str, on_board: Option<&Scoresheet>) -> anyhow::Result<Scoresheet> {
    let usual = |game: &'static dyn Game| {
        let rule_sets = game.rule_sets().iter();
        rule_sets.map(move |&rules| (game, Setup { rules: Some(rules.into()), ..Setup::default() }))
    };
    let current = on_board.map(|sheet| (sheet.game, Setup { position: None, ..sheet.setup.clone() }));
    let mut candidates: Vec<_> = current.into_iter().chain(games::ALL.iter().copied().flat_map(usual)).collect();
    // The likeliest comes first, since its complaint is the one that is told.
    candidates.sort_by_cached_key(|(game, setup)| {
        let start = game.start(setup).map(|start| start.text()).unwrap_or_default();
        shape_of(&start).iter().zip(shape_of(text)).map(|(own, pasted)| own.abs_diff(pasted)).sum::<usize>() / 2
    });
    let mut complaint = None;
    for (game, setup) in candidates {
        let as_opening = || openings::read_one(text, game, &setup).ok()?.position;
        let read = game.start(&Setup { position: Some(text.into()), ..setup.clone() }).map(|start| start.text());
        match read.or_else(|error| as_opening().ok_or(error)) {
            Ok(position) => {
                let setup = Setup { position: Some(position), ..setup };
                let names = PerSide::from_fn(|side| game.side_tag(side).to_owned());
                return Ok(Scoresheet { game, setup, names, turns: Vec::new(), time: None });
            }
            Err(error) => {
                complaint.get_or_insert_with(|| anyhow!(say!("desk-no-position-of", game = game.title(), error)));
            }
        }
    }
    Err(complaint.unwrap_or_else(|| anyhow!(say!("desk-no-position"))))
}

/// The ending that a file with these games would have. `game` decides where the text does not.
pub fn ending_of_pasted(text: &str, game: Option<&dyn Game>) -> &'static str {
    let usual = game.and_then(|game| game.record_style()).map_or("pgn", |style| style.format);
    OwnFormat::of_text(text.trim_start_matches('\u{feff}')).map_or(usual, |format| format.ending)
}

/// A position or games, of any game. A position takes its rules from `on_board` where it can.
pub fn paste(store: &Store, text: &str, on_board: Option<&Scoresheet>) -> anyhow::Result<Pasted> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        bail!(say!("desk-nothing-to-paste"));
    }
    let no_position = match read_position(text, on_board) {
        Ok(sheet) => return Ok(Pasted::Position(sheet.into())),
        Err(error) => error,
    };
    // A broken position may have something that looks like a move, and must not be taken for a game.
    let is_numbered = text.split_whitespace().any(|word| word.starts_with("1.") && !word.ends_with([',', '}', ']']));
    let has_tags = text.starts_with('[') && text[1..].starts_with(char::is_alphabetic);
    if OwnFormat::of_text(text).is_none() && !has_tags && (!is_numbered || text.starts_with(['[', '{'])) {
        return Err(no_position);
    }
    match import_text(store, text, ending_of_pasted(text, on_board.map(|sheet| sheet.game))) {
        Ok(imported) if imported.first.is_some() => Ok(Pasted::Games(imported)),
        Ok(Imported { skipped, .. }) => {
            Err(skipped.first().map_or(no_position, |fault| anyhow!(say!("desk-pasted-game-unreadable", fault))))
        }
        Err(ImportError::Empty(..)) => bail!(say!("desk-neither-position-nor-game")),
        Err(error) => Err(error.into()),
    }
}
