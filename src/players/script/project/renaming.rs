//! Names for the variables of all files, which share one scope once they are joined.

use std::collections::{HashMap, HashSet};

use super::exports::Binding;
use super::module::Module;

/// A name that is taken becomes `aim$1`.
const MARK: char = '$';

pub fn authors_name(name: &str) -> &str {
    let renamed = name.rsplit_once(MARK).filter(|(stem, number)| !stem.is_empty() && number.parse::<u32>().is_ok());
    renamed.map_or(name, |(stem, _)| stem)
}

pub struct Names {
    given: HashMap<Binding, String>,
    /// At the top level, or as a global that some file uses.
    taken: HashSet<String>,
    /// Anywhere, in any file.
    written: HashSet<String>,
}

impl Names {
    pub fn new(modules: &[Module<'_>]) -> Names {
        let scopings = || modules.iter().map(|module| module.semantic.scoping());
        let globals = scopings().flat_map(|scoping| scoping.root_unresolved_references().keys());
        let taken = globals.map(|name| name.as_str().to_owned()).collect();
        let written = scopings().flat_map(|scoping| scoping.symbol_names()).map(str::to_owned).collect();
        Names { given: HashMap::new(), taken, written }
    }

    /// The first to ask for a name gets it.
    pub fn of(&mut self, binding: Binding, modules: &[Module<'_>]) -> String {
        if let Some(name) = self.given.get(&binding) {
            return name.clone();
        }
        let name = match binding {
            Binding::Symbol(file, symbol) => {
                let own = modules[file].symbol_name(symbol);
                if self.taken.insert(own.into()) { own.into() } else { self.unused(own) }
            }
            Binding::Unnamed(_) => self.unused("default"),
            Binding::Namespace(_) => self.unused("exports"),
        };
        self.given.insert(binding, name.clone());
        name
    }

    /// One that no scope can hide.
    pub fn unused(&mut self, stem: &str) -> String {
        let mut number = 1;
        loop {
            let name = format!("{stem}{MARK}{number}");
            if !self.written.contains(&name) && self.taken.insert(name.clone()) {
                return name;
            }
            number += 1;
        }
    }
}
