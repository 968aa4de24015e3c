//! What the sandbox does for a league on this system.

use serde::Deserialize;
use serde_json::json;

use super::{Entrant, League};
use crate::players::sandbox::{self, Restriction};
use crate::players::script::Runtime;

/// For a league with programs that are meant to be held to the restrictions.
///
/// It is read from its [`Protection::stored`] form. Serializing it gives the words that commands print.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Protection {
    /// The restrictions that a system which played the league could not enforce.
    pub unenforced: Vec<Restriction>,
    /// One-shot and `json` programs for which the sandbox was switched off, and any unconfined player beside a confined one.
    pub unconfined: Vec<String>,
}

impl Protection {
    pub fn here() -> Protection {
        Protection { unenforced: sandbox::unenforced(), ..Self::default() }
    }

    /// A league that moved between systems was only as safe as the weakest.
    pub fn join(&mut self, other: Protection) {
        add_new(&mut self.unenforced, other.unenforced);
        add_new(&mut self.unconfined, other.unconfined);
    }

    pub fn stored(&self) -> String {
        json!({ "unenforced": self.unenforced, "unconfined": self.unconfined }).to_string()
    }

    pub fn is_whole(&self) -> bool {
        *self == Protection::default()
    }
}

fn add_new<T: PartialEq>(known: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !known.contains(item));
    known.extend(more);
}

impl League {
    /// `None` if there is no standalone program, no engine that opted in, and no bot that asks for Node.
    pub fn protection(&self) -> Option<Protection> {
        let programs =
            self.entrants.iter().filter(|entrant| entrant.program.script().is_none() && !entrant.program.is_person());
        let (confined, free): (Vec<_>, Vec<_>) =
            programs.partition(|entrant| entrant.terms.limits(&self.settings, &entrant.program).sandbox);
        let under_node =
            |entrant: &Entrant| entrant.program.script().is_some_and(|script| script.runtime == Runtime::Node);
        let unconfined: Vec<String> = free
            .into_iter()
            .filter(|entrant| !confined.is_empty() || entrant.program.standalone().is_some())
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
            protection.join(Protection { unenforced: vec![Restriction::Network], unconfined: vec!["Ada".into()] });
            protection.join(Protection::default());
        }
        let expected = "Not enforced, since the system cannot: no network. The sandbox is switched off for: Ada.";
        assert_eq!(protection.sentence(), expected);
    }

    #[test]
    fn a_gap_is_stored_by_name_and_printed_in_the_words_that_format_1_stored() {
        let phrases = [
            "no network",
            "no new process",
            "no contact with other processes",
            "no files but its own",
            "a cap on memory",
        ];
        let printed = json!({ "unenforced": phrases, "unconfined": ["Ada"] });
        let protection: Protection = serde_json::from_value(printed.clone()).unwrap();
        assert!(protection.stored().contains(r#"["network","processes","contact","files","memory"]"#));
        assert_eq!(serde_json::from_str::<Protection>(&protection.stored()).unwrap(), protection);
        assert_eq!(json!(protection), printed);
    }
}
