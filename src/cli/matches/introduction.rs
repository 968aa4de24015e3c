//! Before the match, an engine is started once if its name or its options must be known.

use rayon::prelude::*;

use super::engines::EngineFlags;
use super::setup::Call;
use super::tool::Tool;
use crate::cli::FaultFound;
use crate::league::{Entrant, MAX_NAME_LENGTH, same_name};
use crate::players::{Failure, Program, Waiter, engine};
use crate::protocols::EngineOption;
use crate::protocols::driving::Identity;
use crate::referee::printable;
use crate::store::Store;

pub struct Introduced {
    pub entrant: Entrant,
    /// Empty if it was not asked.
    pub identity: Identity,
    /// The names of options that were given and that it lacks.
    lacking: Vec<String>,
    /// Options with a value that it does not take.
    unfitting: Vec<(String, String)>,
    /// Why it did not start.
    failure: Option<String>,
}

impl Introduced {
    /// About the options that it plays without.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let lacking = self.lacking.iter().map(|option| format!("{} doesn't have option {option}", self.entrant.name));
        lacking.chain(self.unfitting.iter().map(|(name, value)| format!("Invalid value for option {name}; {value}")))
    }

    /// The value that it plays with.
    pub fn option(&self, name: &str) -> Option<&str> {
        let own = self.identity.option(name)?;
        let mut set = self.entrant.program.engine()?.options.iter();
        let given = set.find(|(name, _)| EngineOption::find(&self.identity.options, name) == Some(own));
        Some(given.map_or(&own.default, |(_, value)| value))
    }
}

fn introduce(flags: &EngineFlags, found: Entrant, tool: Tool) -> Introduced {
    let is_fastchess = tool == Tool::Fastchess;
    let mut own = Introduced {
        entrant: Entrant { terms: flags.terms.clone(), ..found },
        identity: Identity::default(),
        lacking: Vec::new(),
        unfitting: Vec::new(),
        failure: None,
    };
    if let Program::Engine(engine) = &mut own.entrant.program
        && (is_fastchess
            || flags.name.is_none()
            || engine.options.keys().any(|name| EngineOption::synonyms(name).is_none()))
    {
        match engine::visit(engine, &Default::default(), &Waiter::default()) {
            Ok((identity, _)) => {
                let find = |name: &str| EngineOption::find(&identity.options, name);
                own.lacking =
                    engine.options.extract_if(.., |name, _| find(name).is_none()).map(|pair| pair.0).collect();
                let is_unfitting = |name: &String, value: &mut String| {
                    is_fastchess && find(name).is_some_and(|option| option.accept(value).is_err())
                };
                own.unfitting = engine.options.extract_if(.., is_unfitting).collect();
                own.identity = identity;
            }
            Err(Failure::Player(fault)) => own.failure = Some(fault.cause.to_string()),
            // Its first game tries again, and says why if that fails too.
            Err(_) => {}
        }
    }
    let given = own.identity.name.as_deref().map(printable).filter(|name| !name.trim().is_empty() && !is_fastchess);
    let name = flags.name.as_ref().or(given.as_ref()).unwrap_or(&own.entrant.name);
    own.entrant.name = name.trim().chars().take(MAX_NAME_LENGTH - 6).collect();
    own
}

/// Each with a name of its own. Under fastchess's rules, one that cannot start ends the match here.
pub fn introduce_all(call: &Call, store: &Store, keeps_output_free: bool) -> anyhow::Result<Vec<Introduced>> {
    let tool = call.tool;
    let found = call.engines.iter().map(|engine| engine.program(call.settings.game, store));
    let found: Vec<Entrant> = found.collect::<Result<_, _>>()?;
    let mut all: Vec<Introduced> =
        call.engines.par_iter().zip(found).map(|(flags, found)| introduce(flags, found, tool)).collect();
    for seat in 1..all.len() {
        let name = all[seat].entrant.name.clone();
        let is_free = |name: &String| all[..seat].iter().all(|other| !same_name(&other.entrant.name, name));
        let numbered = |number: u32| match tool {
            Tool::Cutechess => format!("{name} ({number})"),
            Tool::Fastchess => format!("{name}_{number}"),
        };
        let free = std::iter::once(name.clone()).chain((2..).map(numbered)).find(is_free);
        all[seat].entrant.name = free.unwrap_or(name);
    }
    let failed = all.iter().find_map(|own| Some((&own.entrant.name, own.failure.as_ref()?)));
    if let Some((name, why)) = failed.filter(|_| tool == Tool::Fastchess) {
        super::log::say(&format!("Fatal; {name} engine startup failure: \"{}\"", printable(why)), keeps_output_free)?;
        return Err(FaultFound.into());
    }
    Ok(all)
}
