//! From a file or an archive that someone handed in to a checked player.
