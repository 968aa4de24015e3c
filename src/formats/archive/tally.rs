//! Holds the members of an archive to its limits, whatever its format.

use std::io::{self, Read};

use super::{ArchiveError, Limits, names};

/// Folders and hidden files are not files of the archive, but they are not free either.
const MEMBERS_FOR_EACH_FILE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    Link,
    Device,
}

type Visitor<'a, E> = &'a mut dyn FnMut(&str, &mut dyn Read) -> Result<(), E>;

pub struct Tally<'a, E> {
    pub limits: Limits,
    /// If there is such a list, a member that is refused goes there, and the others are still visited.
    pub passed_over: Option<Vec<ArchiveError>>,
    visitor: Visitor<'a, E>,
    members: usize,
    files: usize,
    bytes: u64,
}

impl<'a, E: From<ArchiveError>> Tally<'a, E> {
    pub fn new(limits: Limits, visitor: Visitor<'a, E>) -> Self {
        Tally { limits, passed_over: None, visitor, members: 0, files: 0, bytes: 0 }
    }

    pub fn most_members(&self) -> usize {
        self.limits.files.saturating_mul(MEMBERS_FOR_EACH_FILE)
    }

    /// The path under which to visit a member, unless it is passed over.
    pub fn admit(&mut self, name: &str, kind: Kind) -> Result<Option<String>, ArchiveError> {
        let path = match names::safe_path(name) {
            Err(_) if self.passed_over.is_some() => Some(name.replace('\\', "/")),
            path => path?,
        };
        let path = path.filter(|_| kind != Kind::Folder);
        self.members += 1;
        self.files += usize::from(path.is_some());
        if self.files > self.limits.files || self.members > self.most_members() {
            return Err(ArchiveError::TooManyFiles { limit: self.limits.files });
        }
        let refusal = match kind {
            Kind::Link if path.is_some() => ArchiveError::Link { name: names::shown(name) },
            Kind::Device if path.is_some() => ArchiveError::Device { name: names::shown(name) },
            _ => return Ok(path),
        };
        let Some(passed_over) = &mut self.passed_over else { return Err(refusal) };
        passed_over.push(refusal);
        Ok(None)
    }

    /// To its end, whatever the visitor reads of it, so that its size and its checksum count.
    pub fn read(&mut self, path: Option<&str>, contents: &mut dyn Read) -> Result<(), E> {
        let mut member = Member { contents, bytes: &mut self.bytes, limit: self.limits.unpacked, failure: None };
        let visited = path.map_or(Ok(()), |path| (self.visitor)(path, &mut member));
        if visited.is_ok() {
            // The member keeps the reason for a failure.
            let _ = io::copy(&mut member, &mut io::sink());
        }
        member.failure.map_or(visited, |failure| Err(failure.into()))
    }
}

struct Member<'a> {
    contents: &'a mut dyn Read,
    /// Of the whole archive so far.
    bytes: &'a mut u64,
    limit: u64,
    failure: Option<ArchiveError>,
}

impl Read for Member<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let failure = match &self.failure {
            Some(failure) => failure.clone(),
            None => match self.contents.read(buffer) {
                Ok(count) if *self.bytes + count as u64 <= self.limit => {
                    *self.bytes += count as u64;
                    return Ok(count);
                }
                Ok(_) => ArchiveError::UnpacksTooLarge { limit: self.limit },
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(_) => ArchiveError::Damaged,
            },
        };
        self.failure = Some(failure.clone());
        Err(io::Error::other(failure))
    }
}
