use crate::competition::spsa::{Parameter, RangeFault};
use crate::formats::tuning::BadLogLine;
use crate::league::LeagueError;
use crate::players::script::parameters::ParameterError;
use crate::referee::{Explanation, Interruption};
use crate::runner::RunError;
use crate::store::StoreError;
use crate::words::tuning::{DECLARATION, range};

pub type Result<T> = std::result::Result<T, TuneError>;

#[derive(Debug, thiserror::Error)]
pub enum TuneError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    League(#[from] LeagueError),
    #[error(transparent)]
    Parameter(#[from] ParameterError),
    #[error(transparent)]
    Interrupted(#[from] Interruption),
    #[error(transparent)]
    LogLine(#[from] BadLogLine),
    #[error("{0:#}")]
    Library(anyhow::Error),
    #[error("it does not start: {0}")]
    DoesNotStart(String),
    #[error("it made no first move, so its parameters are not known. {0}")]
    NoFirstMove(Box<Explanation>),
    #[error("it declares no parameters. A script does so like this: {DECLARATION}")]
    ScriptWithoutParameters,
    #[error(
        "it declares no parameters. A program logs a line for each in its first turn: @parameter power 1.2 0.5 1.6"
    )]
    ProgramWithoutParameters,
    #[error("it has no options that take a number")]
    EngineWithoutParameters,
    #[error("a one-shot program takes no parameters")]
    Oneshot,
    #[error("choose which of its options to tune: {}", .0.join(", "))]
    NothingChosen(Vec<String>),
    #[error("the parameter \"{0}\" is given twice")]
    ChosenTwice(String),
    #[error("\"{0}\" cannot be tuned like that: {1}")]
    Range(String, RangeFault),
    #[error("{} takes numbers {}, and a tune must keep to those", .0.name, range(.0))]
    BeyondDeclared(Parameter),
    #[error("the bot has a newer version now, so these values were not saved")]
    Outdated,
}
