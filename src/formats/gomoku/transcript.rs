//! A game as its records tell it: by colours, where the arena goes by players.

use strum::VariantArray;

use crate::formats::records::{Skipped, recorded_verdict};
use crate::formats::suggest::bare;
use crate::games::gomoku::{self, BLACK, BOARD_SIZE, Colour, Gomoku, Point, Rules};
use crate::games::{Game, GameResult, PerSide, PositionError, Setup, Side};
use crate::league::MAX_NAME_LENGTH;
use crate::referee::{Record, Scoresheet, Turn, printable};

#[derive(Clone, Default)]
pub struct Stone {
    /// In the file.
    pub line: u64,
    /// From 0 at the top left, and not yet checked.
    pub x: i64,
    pub y: i64,
    /// Where the record says.
    pub colour: Option<Colour>,
    pub ms: f64,
    pub is_opening: bool,
    pub comment: Option<String>,
}

#[derive(Default)]
pub struct Transcript {
    /// Where the game begins in its file.
    pub line: u64,
    pub size: i64,
    /// What the record says or hints.
    pub rules: Option<Rules>,
    pub is_sure_of_rules: bool,
    pub set_up: Vec<Stone>,
    pub moves: Vec<Stone>,
    /// Black's first.
    pub names: PerSide<String>,
    /// With Black as the first side.
    pub result: Option<GameResult>,
    pub tags: Vec<(String, String)>,
}

/// From a league's or a folder's name, such as "Renju" or "Standard-15".
pub fn rules_named_in(text: &str) -> Option<Rules> {
    let text = bare(text);
    // The later names hold the earlier ones.
    Rules::VARIANTS.iter().copied().rfind(|rules| text.contains(&bare(rules.name())))
}

impl Stone {
    pub fn at(point: Point, colour: Colour) -> Stone {
        Stone { x: point.x.into(), y: point.y.into(), colour: Some(colour), ..Stone::default() }
    }

    pub fn point(&self, size: u8) -> Result<Point, Skipped> {
        let within = |number: i64| u8::try_from(number).ok().filter(|&number| number < size);
        let point = within(self.x).zip(within(self.y)).map(|(x, y)| Point { x, y });
        point.ok_or_else(|| self.fault(say!("files-gomoku-off-board", size)))
    }

    fn fault(&self, why: String) -> Skipped {
        Skipped { line: self.line, why }
    }
}

impl Transcript {
    pub fn of(record: &Record) -> Result<Transcript, PositionError> {
        let sheet = &record.sheet;
        let mut position = sheet.start()?;
        let not_gomoku = || PositionError(say!("files-gomoku-other-game", game = sheet.game.title()));
        let start = gomoku::board_of(&*position).ok_or_else(not_gomoku)?.clone();
        let mut stones = Vec::from_iter(
            start.stones().map(|(point, colour)| Stone { is_opening: true, ..Stone::at(point, colour) }),
        );
        for turn in &sheet.turns {
            position.replay(&turn.action, None).map_err(|error| PositionError(error.to_string()))?;
            let placed = gomoku::board_of(&*position).and_then(|board| board.stones().nth(stones.len()));
            // A bot's log can be long, and is no comment on the game.
            let comment = Some(turn.log.join("\n")).filter(|comment| sheet.time.is_none() && !comment.is_empty());
            stones.extend(placed.map(|(point, colour)| Stone {
                ms: turn.ms,
                is_opening: turn.book,
                comment,
                ..Stone::at(point, colour)
            }));
        }
        let colour_of = |player: Side| position.colour_of(player).unwrap_or(player);
        let result = record.verdict.result;
        Ok(Transcript {
            line: 0,
            size: start.grid.size().into(),
            rules: Some(start.rules),
            is_sure_of_rules: true,
            moves: stones.split_off(start.given.len()),
            set_up: stones,
            // Swapping twice changes nothing, so a colour's player is found the same way.
            names: PerSide::from_fn(|colour| sheet.names[colour_of(colour)].clone()),
            result: Some(result.winner().map_or(result, |winner| GameResult::win_for(colour_of(winner)))),
            tags: record.tags.clone(),
        })
    }

    /// A record that does not state its rules gets the first under which all its moves can be played.
    pub fn into_record(self) -> Result<Record, Skipped> {
        let mut replayed = self.replay(self.rules.unwrap_or(Rules::Freestyle));
        if replayed.is_err() && !self.is_sure_of_rules {
            replayed = Rules::VARIANTS.iter().find_map(|&rules| self.replay(rules).ok()).map_or(replayed, Ok);
        }
        let (sheet, on_the_board) = replayed?;
        let result = self.result.filter(|&result| result != GameResult::Unknown).or(on_the_board);
        let verdict = recorded_verdict(&sheet, result.unwrap_or(GameResult::Unknown));
        Ok(Record { tags: self.tags, ..Record::new(sheet, verdict) })
    }

    fn start(&self, size: u8, rules: Rules) -> Result<Setup, Skipped> {
        let first_colour = self.moves.first().and_then(|stone| stone.colour).unwrap_or(BLACK);
        let mut position = String::new();
        if !self.set_up.is_empty() || first_colour != BLACK {
            let mut lists: PerSide<String> = PerSide::default();
            for stone in &self.set_up {
                lists[stone.colour.unwrap_or(BLACK)] += &stone.point(size)?.to_string();
            }
            position = format!("{} {}", lists.0.join("/"), if first_colour == BLACK { 'b' } else { 'w' });
        }
        Ok(Setup { position: Some(position), ..gomoku::setup(size, rules, false) })
    }

    /// With the result that the last position has by itself.
    fn replay(&self, rules: Rules) -> Result<(Scoresheet, Option<GameResult>), Skipped> {
        let at_start = |error: PositionError| Skipped { line: self.line, why: error.to_string() };
        let size = BOARD_SIZE.accept(self.size).map_err(at_start)? as u8;
        let setup = self.start(size, rules)?;
        let mut position = Gomoku.start(&setup).map_err(at_start)?;
        let mut turns = Vec::new();
        for (number, stone) in (1..).zip(&self.moves) {
            let fault = |why: String| stone.fault(say!("files-gomoku-fault-at-move", number, why));
            let side = position.side_to_move();
            // Managers differ on when a crowded board is a draw, so only a win ends a record.
            if let Some(ending) = position.ending().filter(|ending| ending.result != GameResult::Draw) {
                return Err(fault(say!("files-gomoku-game-over", cause = ending.cause)));
            }
            if stone.colour.is_some_and(|colour| colour != side) {
                let why =
                    if side == BLACK { say!("files-gomoku-blacks-turn") } else { say!("files-gomoku-whites-turn") };
                return Err(fault(why.into()));
            }
            let played = position.play(&stone.point(size)?.to_string()).map_err(|error| fault(error.to_string()))?;
            let log = Vec::from_iter(stone.comment.clone());
            turns.push(Turn { ms: stone.ms, book: stone.is_opening, log, ..Turn::new(side, played) });
        }
        let names = PerSide::from_fn(|side| match printable(&self.names[side]).trim() {
            "" => "?".into(),
            name => name.chars().take(MAX_NAME_LENGTH).collect(),
        });
        let result = position.ending().map(|ending| ending.result);
        Ok((Scoresheet { game: &Gomoku, setup, names, turns, time: None }, result))
    }
}
