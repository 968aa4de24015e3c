//! Follows an import through each file that passes it on, to where it is declared.

use std::collections::{BTreeSet, HashSet};

use oxc_semantic::SymbolId;

use super::module::{DEFAULT, Export, Import, Module};
use super::{BuildCause, BuildError};

/// What has one name in the built module. Each begins with the index of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Binding {
    Symbol(usize, SymbolId),
    Unnamed(usize),
    /// The object of an `import * as`.
    Namespace(usize),
}

enum Lookup {
    Found(Binding),
    /// TypeScript lets a type be passed on like a value.
    Type,
    Missing,
    Ambiguous,
}

/// `None` for a type. `importer` is blamed for what is not there.
pub fn resolve(modules: &[Module<'_>], importer: &Module<'_>, import: &Import) -> Result<Option<Binding>, BuildError> {
    let name = import.name.clone().unwrap_or_default();
    let file = modules[import.file].name.to_owned();
    match follow(modules, import, &mut HashSet::new()) {
        Lookup::Found(binding) => Ok(Some(binding)),
        Lookup::Type => Ok(None),
        Lookup::Missing => Err(importer.error(import.span, BuildCause::MissingExport { name, file })),
        Lookup::Ambiguous => Err(importer.error(import.span, BuildCause::AmbiguousExport { name, file })),
    }
}

pub fn find(modules: &[Module<'_>], file: usize, name: &str) -> Option<Binding> {
    match look_up(modules, file, name, &mut HashSet::new()) {
        Lookup::Found(binding) => Some(binding),
        _ => None,
    }
}

/// All that a file exports, in the order of the names.
pub fn all(modules: &[Module<'_>], file: usize) -> Vec<(String, Binding)> {
    let names: BTreeSet<&String> = modules.iter().flat_map(|module| module.exports.keys()).collect();
    names.into_iter().filter_map(|name| Some((name.clone(), find(modules, file, name)?))).collect()
}

fn follow(modules: &[Module<'_>], import: &Import, seen: &mut HashSet<(usize, String)>) -> Lookup {
    match &import.name {
        Some(name) => look_up(modules, import.file, name, seen),
        None => Lookup::Found(Binding::Namespace(import.file)),
    }
}

fn look_up(modules: &[Module<'_>], file: usize, name: &str, seen: &mut HashSet<(usize, String)>) -> Lookup {
    if !seen.insert((file, name.into())) {
        return Lookup::Missing;
    }
    let module = &modules[file];
    match module.exports.get(name) {
        Some(Export::Symbol(symbol)) => match module.imports.get(symbol) {
            Some(import) => follow(modules, import, seen),
            None => Lookup::Found(Binding::Symbol(file, *symbol)),
        },
        Some(Export::Unnamed) => Lookup::Found(Binding::Unnamed(file)),
        Some(Export::Passed(import)) => follow(modules, import, seen),
        None => {
            let own = if module.code.declared_exports.contains(name) { Lookup::Type } else { Lookup::Missing };
            let stars = module.stars.iter().filter(|_| name != DEFAULT);
            stars.map(|&star| look_up(modules, star, name, seen)).fold(own, |one, other| match (one, other) {
                (Lookup::Found(one), Lookup::Found(other)) if one != other => Lookup::Ambiguous,
                (Lookup::Ambiguous, _) | (_, Lookup::Ambiguous) => Lookup::Ambiguous,
                (Lookup::Found(binding), _) | (_, Lookup::Found(binding)) => Lookup::Found(binding),
                (Lookup::Type, _) | (_, Lookup::Type) => Lookup::Type,
                (Lookup::Missing, Lookup::Missing) => Lookup::Missing,
            })
        }
    }
}
