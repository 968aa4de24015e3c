//! A bot's trial games, and the sources of a program.

use std::path::{Path, PathBuf};

use super::error::{Refusal, Result};
use crate::analysis::check::TrialRole;
use crate::games::{Game, Opening, PerSide, Setup, Side};
use crate::league::{League, Settings, same_name};
use crate::players::TimeControl;
use crate::players::json::SOURCE_ENDINGS;
use crate::players::script::{SOURCE_LIMIT, SourceFile};
use crate::referee::Scoresheet;
use crate::store::{Bot, BotId, BotVersion, LeagueId, Store, name_ending_in};

#[derive(Clone, PartialEq)]
pub enum Opponent {
    Bot(BotVersion),
    /// A player that the library does not have under this name.
    OfLeague(LeagueId, String),
}

#[derive(Clone, PartialEq)]
pub enum Start {
    /// The game's own, which in some games is drawn from the seed.
    Usual,
    /// The one of the game's openings that the seed picks.
    Opening,
    Given(Opening),
}

/// One game of a bot, which each of its versions can play again.
#[derive(Clone, PartialEq)]
pub struct TrialGame {
    pub opponent: Opponent,
    /// The bot's.
    pub side: Side,
    /// The seed and the rules.
    pub setup: Setup,
    pub start: Start,
    pub time: TimeControl,
}

fn house_bots<'a>(game: &'static dyn Game, library: &'a [Bot]) -> impl Iterator<Item = &'a Bot> {
    library.iter().filter(move |bot| bot.house && bot.game == game)
}

impl TrialGame {
    fn against(opponent: &Bot) -> TrialGame {
        TrialGame {
            opponent: Opponent::Bot(opponent.id.into()),
            side: Side::First,
            setup: Setup { seed: 1, ..Setup::default() },
            start: Start::Usual,
            time: TimeControl::default(),
        }
    }

    /// Against a house bot of middling strength.
    pub fn usual(game: &'static dyn Game, library: &[Bot]) -> Option<TrialGame> {
        house_bots(game, library).nth(game.house_bots().len() / 2).map(TrialGame::against)
    }

    /// The game that a check played in this role.
    pub fn of_check(role: &TrialRole, library: &[Bot]) -> Option<TrialGame> {
        let setup = Setup { seed: crate::analysis::check::trial_seed(role.side), ..Setup::default() };
        Some(TrialGame { side: role.side, setup, ..TrialGame::against(house_bots(role.game, library).next()?) })
    }

    /// Takes the start, time and opponent of a game, which was played in `league` if in any.
    pub fn copy(&mut self, sheet: &Scoresheet, side: Side, league: Option<LeagueId>, library: &[Bot]) {
        let name = &sheet.names[!side];
        let known = library.iter().find(|bot| bot.game == sheet.game && same_name(&bot.name, name));
        let opponent = known.map(|bot| Opponent::Bot(bot.id.into()));
        if let Some(opponent) = opponent.or(league.map(|league| Opponent::OfLeague(league, name.clone()))) {
            self.opponent = opponent;
        }
        self.side = side;
        self.setup = Setup { position: None, to_move: None, ..sheet.setup.clone() };
        self.time =
            sheet.time.map(|time| time[side]).filter(|&time| time != TimeControl::Unlimited).unwrap_or_default();
        let usual = sheet.game.start(&self.setup).ok().map(|position| position.text());
        let opening = Opening {
            position: sheet.setup.position.clone().filter(|position| Some(position) != usual.as_ref()),
            moves: sheet.turns.iter().take_while(|turn| turn.book).map(|turn| turn.action.clone()).collect(),
        };
        self.start = if opening == Opening::default() { Start::Usual } else { Start::Given(opening) };
    }

    /// The board before any turn.
    pub fn empty_sheet(&self, game: &'static dyn Game) -> Scoresheet {
        let position = game.start(&self.setup).ok().map(|position| position.text());
        let names = PerSide::from_fn(|side| game.side_name(side).to_owned());
        Scoresheet { game, setup: Setup { position, ..self.setup.clone() }, names, turns: Vec::new(), time: None }
    }

    fn settings(&self, game: &'static dyn Game) -> Settings {
        let Setup { seed, rules, settings: game_settings, .. } = self.setup.clone();
        let mut settings = Settings { seed, rules, game_settings, time: self.time, ..Settings::new("", game) };
        let opening = match &self.start {
            Start::Usual => None,
            Start::Given(opening) => Some(opening.clone()),
            Start::Opening => {
                settings.use_default_openings();
                // The first is the usual start.
                let set = settings.openings.get(1..).unwrap_or_default();
                set.get(seed as usize % set.len().max(1)).cloned()
            }
        };
        Settings { openings: Vec::from_iter(opening), ..settings }
    }

    /// As a practice league of one game, for the bot's newest version.
    pub fn create(&self, store: &Store, id: BotId) -> Result<LeagueId> {
        let bot = store.bot(id)?;
        let own = store.entrant(BotVersion { bot: id, number: Some(bot.version) })?;
        let opponent = match &self.opponent {
            Opponent::Bot(opponent) => store.entrant(*opponent)?,
            Opponent::OfLeague(league, name) => {
                let entrants = store.league(*league)?.entrants().to_vec();
                let players = entrants.iter().map(|entrant| entrant.name.clone()).collect();
                let found = entrants.into_iter().find(|entrant| entrant.name == *name);
                found.ok_or_else(|| Refusal::NoSuchPlayer { name: name.clone(), players })?
            }
        };
        let seats = PerSide(if self.side == Side::First { [own, opponent] } else { [opponent, own] });
        Ok(store.create_practice_league(&League::single_game(self.settings(bot.game), seats)?, Some(id))?)
    }
}

/// The side that some version of the bot played, to judge by the names.
pub fn side_played(bot: &Bot, sheet: &Scoresheet) -> Option<Side> {
    let is_version = |side: &Side| {
        let name = &sheet.names[*side];
        let number = name.rsplit_once(" v").and_then(|(_, number)| number.parse::<u32>().ok());
        number.is_some_and(|number| same_name(name, &name_ending_in(&bot.name, &format!(" v{number}"))))
    };
    let is_named = |side: &Side| same_name(&sheet.names[*side], &bot.name);
    let side = Side::BOTH.into_iter().find(is_version).or(Side::BOTH.into_iter().find(is_named));
    side.filter(|_| bot.game == sheet.game)
}

/// The source files of a program that was added from this file or folder, as they are on the disk now.
pub fn sources_at(path: &Path) -> Vec<SourceFile> {
    const MOST_FILES: usize = 40;
    let entries = |folder: PathBuf| std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = entries(path.into()).chain(entries(path.join("src"))).chain([path.into()]).collect();
    files.sort();
    let read = |file: &PathBuf| {
        let ending = file.extension()?.to_str()?;
        let is_source = ending != "jar" && [&SOURCE_ENDINGS[..], &["h", "hpp", "js"]].concat().contains(&ending);
        let text = (is_source && file.is_file()).then(|| crate::formats::text::read(file, SOURCE_LIMIT).ok())??;
        Some(SourceFile { name: file.file_name()?.to_string_lossy().into(), text: text.into() })
    };
    files.iter().filter_map(read).take(MOST_FILES).collect()
}
