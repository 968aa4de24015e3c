//! From the bytes that a stranger has handed in to a checked player.

mod checkers_starters;
mod folder;
mod opening;
mod private_paths;
mod sources;
mod starters;
#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests;
mod unpacked;
mod vetting;
mod watch;

use checkers_starters::ONESHOT_STARTERS;
pub(super) use folder::Entries;
pub use folder::folder_entries;
pub use opening::{UploadError, inspect};
pub use private_paths::without_private_paths;
pub(super) use sources::texts_at;
pub use sources::{find_copies, source_files, source_texts};
pub use starters::starters;
pub(super) use unpacked::Unpacked;
pub use vetting::{Vetted, can_confine, vet};
pub use watch::FolderWatch;
pub(super) use watch::{Stamp, wait_for_change};
