use crate::competition::spsa::{Parameter, RangeFault};
use crate::formats::tuning::BadLogLine;
use crate::league::LeagueError;
use crate::players::script::parameters::ParameterError;
use crate::referee::{Explanation, Interruption};
use crate::runner::RunError;
use crate::store::StoreError;
use crate::system::language::comma_list;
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
    #[error("{}", say!("desk-tune-does-not-start", why = _0))]
    DoesNotStart(String),
    #[error("{}", say!("desk-tune-no-first-move", why = _0))]
    NoFirstMove(Box<Explanation>),
    #[error("{}", say!("desk-tune-script-without-parameters", example = DECLARATION))]
    ScriptWithoutParameters,
    #[error(
        "{}", say!("desk-tune-program-without-parameters"))]
    ProgramWithoutParameters,
    #[error("{}", say!("desk-tune-engine-without-parameters"))]
    EngineWithoutParameters,
    #[error("{}", say!("desk-tune-oneshot"))]
    Oneshot,
    #[error("{}", say!("desk-tune-nothing-chosen", options = comma_list(_0)))]
    NothingChosen(Vec<String>),
    #[error("{}", say!("desk-tune-chosen-twice", name = _0))]
    ChosenTwice(String),
    #[error("{}", say!("desk-tune-bad-range", name = _0, why = _1))]
    Range(String, RangeFault),
    #[error("{}", say!("desk-tune-beyond-declared", name = _0.name, range = range(_0)))]
    BeyondDeclared(Parameter),
    #[error("{}", say!("desk-tune-outdated"))]
    Outdated,
}
