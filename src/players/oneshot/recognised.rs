//! An entry whose language and main file are known. Nothing of it has run, and no compiler has seen it.

use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::language::{self, Language, Way};
use super::source::Source;
use super::{Contents, Obstacle, Standalone, compilation, encoding, python, shelf};
use crate::players::Waiter;
use crate::players::files::ends_in;

pub struct Recognised<'a> {
    entry: &'a Entry,
    contents: Contents,
    language: &'static Language,
    main: PathBuf,
}

impl<'a> Recognised<'a> {
    pub fn of(entry: &'a Entry) -> Result<Recognised<'a>, Obstacle> {
        let mut contents = Contents::read(&entry.path).map_err(Obstacle::Unusable)?;
        // GCC loads a precompiled header straight into its own memory.
        contents.files.retain(|(path, _)| !path.ancestors().any(|part| ends_in(part, &["gch", "pch"])));
        encoding::make_readable(&mut contents);
        let (language, main) = language::recognise(&contents, &entry.name)?;
        Ok(Recognised { entry, contents, language, main })
    }

    pub fn language(&self) -> &'static str {
        self.language.name
    }

    pub fn main_file(&self) -> PathBuf {
        if self.entry.path.is_dir() { self.entry.path.join(&self.main) } else { self.entry.path.clone() }
    }

    pub fn is_contract_bot(&self) -> bool {
        language::is_contract_bot(&self.contents, self.language, &self.main)
    }

    /// JavaScript that never reads a position can only be meant as a bot, even if it exports nothing.
    pub fn is_meant_as_bot(&self) -> bool {
        let reads_input = || self.language.sources(&self.contents).iter().any(Source::reads_input);
        self.is_contract_bot() || (self.language.way == Way::JavaScript && !reads_input())
    }

    /// In `command.txt`, or in a first line that begins with `#!`.
    pub fn names_its_own_command(&self) -> bool {
        self.language.way == Way::Command
            || (self.language.way == Way::Executable && self.contents.bytes_of(&self.main).starts_with(b"#!"))
    }

    /// Copies it into the data folder, `home`, and compiles it there. No two owners share a copy.
    pub fn build(mut self, home: &Path, owner: &str, waiter: &Waiter) -> Result<Standalone, Obstacle> {
        self.arrange();
        shelf::shelve(&self.contents, self.language, &self.main, &shelf::place(home, owner, &self.contents), waiter)
    }

    /// Gives files the paths that their language insists on.
    fn arrange(&mut self) {
        let Recognised { entry, contents, language, main } = self;
        if language.way == Way::Python
            && let Some(package) = python::own_package(contents, main, &entry.name).map(PathBuf::from)
        {
            contents.files.iter_mut().for_each(|(path, _)| *path = package.join(&path));
            *main = package.join(&main);
        } else if language.way == Way::JavaSource
            && let Some(renamed) = compilation::java_file_name(contents, main)
        {
            contents
                .files
                .iter_mut()
                .filter(|(path, _)| *path == *main)
                .for_each(|(path, _)| path.clone_from(&renamed));
            *main = renamed;
        }
    }
}
