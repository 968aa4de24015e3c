use std::path::PathBuf;

use eframe::egui::ThemePreference;
use strum::VariantArray;

use super::arena::commands::ArenaCommand;
use super::arena::study::commands::StudyCommand;
use super::bots::{Draft, Trial};
use super::casual::commands::CasualCommand;
use super::collections::CollectionsCommand;
use super::following::FollowingCommand;
use super::home::commands::HomeCommand;
use super::night::commands::NightCommand;
use super::people::commands::PeopleCommand;
use super::picture::Picture;
use super::projector::Seen;
use super::test_positions::PositionsCommand;
use super::tuning::TuningCommand;
use super::versions::VersionsCommand;
use super::wall::commands::WallCommand;
use super::workbench::WorkbenchCommand;
use crate::desk::people::Pick;
use crate::desk::{Export, LeagueFile, Plan};
use crate::formats::league_file::Preset;
use crate::games::{Game, GameResult, Opening, PerSide, Setup};
use crate::league::{Club, Settings, Terms};
use crate::players::Program;
use crate::players::engine::{Engine, Profile};
use crate::players::script::BuildError;
use crate::referee::{Record, Scoresheet};
use crate::store::{BotId, BotVersion, ClubId, GameFilter, GameId, LeagueId, LeagueTable, PlayerCommand, Search};
use crate::system::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray)]
pub enum Tab {
    #[default]
    Home,
    Bots,
    Arena,
    Rankings,
    Workbench,
    Live,
    Night,
    Collections,
}

impl Tab {
    pub fn title(self) -> &'static str {
        match self {
            Tab::Home => say!("tab-home"),
            Tab::Bots => say!("tab-bots"),
            Tab::Arena => say!("tab-arena"),
            Tab::Rankings => say!("tab-rankings"),
            Tab::Workbench => say!("tab-workbench"),
            Tab::Live => say!("tab-live"),
            Tab::Night => say!("tab-night"),
            Tab::Collections => say!("tab-collections"),
        }
    }
}

/// What the user asked for, or what came of it in the background.
pub enum Command {
    Show(Tab),
    SetTheme(ThemePreference),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    Inform(String),
    Complain(String),
    /// What is being done and its percentage, until it is done.
    ShowProgress(Option<(String, u32)>),
    /// Asks `question` first; `verb` is the button that says yes.
    Confirm {
        question: String,
        verb: &'static str,
        then: Box<Command>,
    },

    PlayDemo(&'static dyn Game),
    PlayQuickMatch(Box<Settings>, PerSide<BotVersion>),
    /// Opens the form, with these players picked.
    NewLeague {
        preset: Option<Preset>,
        game: &'static dyn Game,
        bots: Vec<BotId>,
    },
    /// With a number of divisions, it founds a club.
    StartLeague(Box<Settings>, Vec<(Pick, Terms)>, Option<usize>),
    Compete(Change),
    ChooseOpenings(&'static dyn Game, Setup),
    /// With the name of their file.
    OpeningsRead(&'static dyn Game, String, Vec<Opening>),
    LeagueCreated(LeagueId),
    Resume(LeagueId),
    /// With the commands that the user was shown.
    AgreeAndResume(LeagueId, Vec<PlayerCommand>),
    SetPaused(LeagueId, bool),
    Stop(LeagueId),
    /// With why it stopped short.
    RunFailed(LeagueId, String),
    DeleteLeague(LeagueId),
    Watch(LeagueId),
    ShowTable(LeagueId),
    ShowGames(LeagueId, GameFilter),
    Project(LeagueId),
    ProjectNewest(LeagueId),
    /// With the games that the room has seen.
    OpenProjector(Box<LeagueTable>, Vec<Seen>),
    /// The room has seen the games before this one.
    MarkPlace(GameId),
    LeaveProjector,
    ChoosePictureFile(Box<Picture>),
    SavePicture(Box<Picture>, PathBuf),

    Seat(Box<Plan<BotVersion>>),
    Seated(Box<Plan<Program>>),

    Replay(GameId),
    ReplayFirst(LeagueId),
    /// Without a result, it orders a replay.
    Overrule(GameId, Option<GameResult>, String),
    Browse(Search),
    GameLoaded(GameId, Box<Record>),

    ChooseLeagueFile,
    /// Goes on after a question.
    OpenLeagueFile(LeagueFile),
    /// For a late entry, or for the mended version of this player.
    ChoosePlayerFile(LeagueId, Option<String>),
    SeatPlayerFile(LeagueId, Option<String>, PathBuf),
    ChooseBotFiles(&'static dyn Game),
    ChooseEngineFiles(&'static dyn Game),
    ChooseFolder(&'static dyn Game),
    /// League files are played, scripts become bots of this game, and the rest are tried as engines.
    OpenFiles(&'static dyn Game, Vec<PathBuf>),
    SaveBot {
        game: &'static dyn Game,
        name: String,
        program: Program,
    },
    SaveDraft(Box<Draft>),
    /// With why it did not build, if it did not.
    DraftBuilt(Box<Draft>, Option<BuildError>),
    AdmitEntries(&'static dyn Game, PathBuf),
    DraftEngine(Vec<String>),
    ProbeEngine(Trial),
    EngineProbed(Trial, Result<Profile, String>),
    AddEngine {
        games: Vec<&'static dyn Game>,
        name: String,
        engine: Box<Engine>,
    },
    ShowBot(&'static dyn Game, BotId),
    BotSaved(BotId),
    CheckBot(BotId),
    CheckEnded(BotId),
    RenameBot(BotId, String),
    RemoveBot(BotId),
    CopyGuide(&'static dyn Game),
    /// Opens the workbench with this bot, and this game on its board after its last turn.
    Work(BotId, Option<Box<Scoresheet>>),
    Workbench(WorkbenchCommand),
    Following(FollowingCommand),
    Positions(PositionsCommand),
    Versions(VersionsCommand),
    Tuning(TuningCommand),
    Arena(ArenaCommand),
    Study(StudyCommand),
    Wall(WallCommand),
    Home(HomeCommand),
    Casual(CasualCommand),
    Collections(Box<CollectionsCommand>),
    People(PeopleCommand),
    Night(NightCommand),
}

/// The commands that change a competition.
pub enum Change {
    Enter(LeagueId, BotVersion),
    Withdraw(LeagueId, String),
    Mend(LeagueId, String, BotVersion),
    /// Against this older version, or else the one before.
    Compare(BotId, Option<u32>),
    /// Asks for a file with this ending. Without an export, the league is saved whole.
    ChooseFile(LeagueId, &'static str, Option<Export>),
    Write(LeagueId, PathBuf, Option<Export>),
    Found(Box<Club>),
    ShowClub(ClubId),
    PlaySeason(ClubId),
    StopSeason,
    NextSeason(ClubId),
    Join(ClubId, BotVersion),
    Skip(ClubId, String),
    Leave(ClubId, String),
}
