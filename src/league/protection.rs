//! What the sandbox does for a league on this system, in words that claim nothing that is off.

use serde::Serialize;
use strum::VariantArray;

use super::{Entrant, League};
use crate::players::sandbox::{self, Restriction};
use crate::players::script::Runtime;

/// For a league with programs that are meant to be held to the restrictions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Protection {
    /// The restrictions that a system which played the league could not enforce.
    pub unenforced: Vec<String>,
    /// One-shot programs for which the sandbox was switched off, and any unconfined player beside a confined one.
    pub unconfined: Vec<String>,
}

impl Protection {
    pub fn here() -> Protection {
        Protection { unenforced: sandbox::unenforced().iter().map(ToString::to_string).collect(), ..Self::default() }
    }

    /// A league that moved between systems was only as safe as the weakest.
    pub fn join(&mut self, other: Protection) {
        for (known, more) in [(&mut self.unenforced, other.unenforced), (&mut self.unconfined, other.unconfined)] {
            let new: Vec<String> = more.into_iter().filter(|item| !known.contains(item)).collect();
            known.extend(new);
        }
    }

    pub fn is_whole(&self) -> bool {
        *self == Protection::default()
    }

    pub fn sentence(&self) -> String {
        let gaps = [
            ("Not enforced, since the system cannot", &self.unenforced),
            ("The sandbox is switched off for", &self.unconfined),
        ];
        let gaps = gaps.iter().filter(|(_, items)| !items.is_empty());
        let gaps: Vec<String> = gaps.map(|(what, items)| format!("{what}: {}.", items.join(", "))).collect();
        if gaps.is_empty() {
            let all: Vec<String> = Restriction::VARIANTS.iter().map(ToString::to_string).collect();
            return format!("The sandbox enforces: {}.", all.join(", "));
        }
        gaps.join(" ")
    }
}

impl League {
    /// `None` if there is no one-shot program, no engine that opted in, and no bot that asks for Node.
    pub fn protection(&self) -> Option<Protection> {
        let programs = self.entrants.iter().filter(|entrant| entrant.program.script().is_none());
        let (confined, free): (Vec<_>, Vec<_>) =
            programs.partition(|entrant| entrant.terms.limits(&self.settings, &entrant.program).sandbox);
        let under_node =
            |entrant: &Entrant| entrant.program.script().is_some_and(|script| script.runtime == Runtime::Node);
        let unconfined: Vec<String> = free
            .into_iter()
            .filter(|entrant| !confined.is_empty() || entrant.program.oneshot().is_some())
            .map(|entrant| entrant.name.clone())
            .collect();
        match confined.is_empty() && !self.entrants.iter().any(under_node) {
            true if unconfined.is_empty() => None,
            true => Some(Protection { unconfined, ..Protection::default() }),
            false => Some(Protection { unconfined, ..Protection::here() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_on_any_system_stays_in_the_report_and_ends_the_claim() {
        let mut protection = Protection::default();
        assert!(protection.sentence().starts_with("The sandbox enforces: "));
        for _ in 0..2 {
            protection.join(Protection { unenforced: vec!["no network".into()], unconfined: vec!["Ada".into()] });
            protection.join(Protection::default());
        }
        let expected = "Not enforced, since the system cannot: no network. The sandbox is switched off for: Ada.";
        assert_eq!(protection.sentence(), expected);
    }
}
