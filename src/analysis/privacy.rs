//! The sandbox lets a program read its own files, so those must hold nothing of anyone else's.

use std::path::{Path, PathBuf};

use crate::league::Entrant;
use crate::players::oneshot::Standalone;
use crate::players::sandbox::SYSTEM_FOLDERS;

/// The first seat whose own files take in a rival's or one of the `private` paths, and what to tell the user.
pub fn breach(entrants: &[Entrant], private: &[PathBuf]) -> Option<(usize, String)> {
    let private: Vec<PathBuf> = private.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let programs =
        || entrants.iter().enumerate().filter_map(|(seat, one)| Some((seat, &one.name, one.program.standalone()?)));
    programs().find_map(|(seat, name, program)| {
        let of_rival = || {
            programs().find_map(|(_, rival, theirs)| {
                // Two players may be one program, and may both name a file that they share.
                let is_main = |file: &Path| file == theirs.main_file() && file != program.main_file();
                let mut hidden = theirs.files.iter().filter(|file| is_main(file) || !program.files.contains(file));
                let file = hidden.find(|file| reaches(program, file))?;
                Some(say!("finding-could-read-rivals", name, path = file.display(), rival))
            })
        };
        let is_public = |path: &Path| SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder));
        let reached = private
            .iter()
            .find(|path| reaches(program, path) || is_public(path))
            .map(|path| say!("finding-could-read", name, path = path.display()));
        reached.or_else(of_rival).map(|breach| (seat, breach))
    })
}

fn reaches(program: &Standalone, path: &Path) -> bool {
    program.files.iter().any(|own| path.starts_with(own))
}
