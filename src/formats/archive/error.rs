//! Why an archive is refused.

/// Each is a clause about "it". A `name` is as the archive has it, made printable. A `limit` of size is in bytes.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ArchiveError {
    #[error("it is larger than the limit of {} MB", limit >> 20)]
    TooLarge { limit: u64 },
    #[error("it unpacks to more than the limit of {} MB; leave out what is not needed", limit >> 20)]
    UnpacksTooLarge { limit: u64 },
    #[error("it holds more than the limit of {limit} files; leave out what is not needed")]
    TooManyFiles { limit: usize },
    #[error("it holds \"{name}\", which is a link; pack the file itself")]
    Link { name: String },
    #[error("it holds \"{name}\", which is no ordinary file; leave that out")]
    Device { name: String },
    #[error("it holds \"{name}\", a path that leads out of the archive; pack the files from inside their folder")]
    LeadsOut { name: String },
    #[error("it holds \"{name}\", a name that not every system allows; give that file a short and plain name")]
    BadName { name: String },
    #[error("it holds both a file and a folder called \"{name}\"; rename one of them")]
    FileAndFolder { name: String },
    #[error("it is locked with a password; pack it again without one")]
    Encrypted,
    #[error("it is packed as {format}, which Ringside cannot open; pack it again as .zip or .tar.gz")]
    Unsupported { format: &'static str },
    #[error("it is compressed in a way that Ringside cannot open; pack it again as an ordinary .zip")]
    UnusualCompression,
    #[error("it is damaged or cut short; pack it again as .zip or .tar.gz")]
    Damaged,
    #[error("it is named like an archive, but is none; pack the files as .zip or .tar.gz")]
    NoArchive,
    #[error("it is an archive inside an archive; unpack the outer one first")]
    Nested,
    /// In the system's words.
    #[error("it cannot be read: {0}")]
    Unreadable(String),
}
