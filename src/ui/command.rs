use std::path::PathBuf;

use eframe::egui::ThemePreference;
use strum::{Display, VariantArray};

use crate::games::{Game, PerSide};
use crate::league::Settings;
use crate::players::Program;
use crate::referee::Record;
use crate::store::{BotId, GameId, LeagueId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Tab {
    #[default]
    Home,
    Bots,
    Arena,
    Rankings,
}

/// What the user asked for, or what came of it in the background.
pub enum Command {
    Show(Tab),
    SetTheme(ThemePreference),
    Inform(String),
    Complain(String),
    /// Asks `question` first; `verb` is the button that says yes.
    Confirm {
        question: String,
        verb: &'static str,
        then: Box<Command>,
    },

    PlayDemo(&'static dyn Game),
    PlayQuickMatch(&'static dyn Game, PerSide<BotId>),
    StartLeague(Box<Settings>, Vec<BotId>),
    LeagueCreated(LeagueId),
    Resume(LeagueId),
    SetPaused(LeagueId, bool),
    Stop(LeagueId),
    RunEnded(LeagueId, Option<String>),
    DeleteLeague(LeagueId),
    Watch(LeagueId),
    ShowTable(LeagueId),

    Replay(GameId),
    ReplayFirst(LeagueId),
    GameLoaded(GameId, Box<Record>),

    ChooseLeagueFile,
    ChooseBotFiles(&'static dyn Game),
    /// League files are played, and the rest are added as bots of this game.
    OpenFiles(&'static dyn Game, Vec<PathBuf>),
    SaveBot {
        game: &'static dyn Game,
        name: String,
        program: Program,
    },
    BotSaved(BotId),
    CheckBot(BotId),
    CheckEnded(BotId),
    RemoveBot(BotId),
    CopyGuide(&'static dyn Game),
}
