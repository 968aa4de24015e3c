//! Why an archive is refused.

/// Each is a clause about "it". A `name` is as the archive has it, made printable. A `limit` of size is in bytes.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ArchiveError {
    #[error("{}", say!("files-archive-too-large", megabytes = limit >> 20))]
    TooLarge { limit: u64 },
    #[error("{}", say!("files-archive-unpacks-too-large", megabytes = limit >> 20))]
    UnpacksTooLarge { limit: u64 },
    #[error("{}", say!("files-archive-too-many-files", limit))]
    TooManyFiles { limit: usize },
    #[error("{}", say!("files-archive-link", name))]
    Link { name: String },
    #[error("{}", say!("files-archive-device", name))]
    Device { name: String },
    #[error("{}", say!("files-archive-leads-out", name))]
    LeadsOut { name: String },
    #[error("{}", say!("files-archive-bad-name", name))]
    BadName { name: String },
    #[error("{}", say!("files-archive-file-and-folder", name))]
    FileAndFolder { name: String },
    #[error("{}", say!("files-archive-encrypted"))]
    Encrypted,
    #[error("{}", say!("files-archive-unsupported", format))]
    Unsupported { format: &'static str },
    #[error("{}", say!("files-archive-unusual-compression"))]
    UnusualCompression,
    #[error("{}", say!("files-archive-damaged"))]
    Damaged,
    #[error("{}", say!("files-archive-no-archive"))]
    NoArchive,
    #[error("{}", say!("files-archive-nested"))]
    Nested,
    /// In the system's words.
    #[error("{}", say!("files-archive-unreadable", error = _0))]
    Unreadable(String),
}
