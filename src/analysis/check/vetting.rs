//! What became of an upload. These types are a stored format: add variants, and change none.

use serde::{Deserialize, Serialize};

use super::{CheckReport, Severity};
use crate::players::oneshot::Obstacle;
use crate::players::script::BuildError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VettingVerdict {
    Ready,
    Broken,
    /// This system cannot confine it, and nothing of it has run.
    NeedsApproval,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vetting {
    pub language: Option<String>,
    pub verdict: VettingVerdict,
    /// Why it never came to play.
    pub rejection: Option<Rejection>,
    /// Of one that did.
    pub report: Option<CheckReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rejection {
    /// In the sentence of what refused it.
    Refused(String),
    /// It says itself what is to be started.
    OwnCommand,
    Program(Obstacle),
    Script(BuildError),
    /// With the limit, in bytes.
    SourceTooLarge(usize),
}

impl Vetting {
    pub fn rejected(language: Option<&str>, rejection: Rejection) -> Vetting {
        Vetting { verdict: VettingVerdict::Broken, rejection: Some(rejection), ..Vetting::awaiting_approval(language) }
    }

    pub fn awaiting_approval(language: Option<&str>) -> Vetting {
        Vetting {
            language: language.map(str::to_owned),
            verdict: VettingVerdict::NeedsApproval,
            rejection: None,
            report: None,
        }
    }

    pub fn checked(language: Option<&str>, report: CheckReport) -> Vetting {
        let verdict = if report.worst() == Severity::Fault { VettingVerdict::Broken } else { VettingVerdict::Ready };
        Vetting { verdict, report: Some(report), ..Vetting::awaiting_approval(language) }
    }
}
