//! In place of `ui/`, in a build for servers and clusters.

use std::path::{Path, PathBuf};

use crate::referee::Record;

fn missing() -> anyhow::Error {
    anyhow::anyhow!("this Ringside was built without the window; `ringside --help` lists its commands")
}

pub fn open(_home: &Path, _paths: Vec<PathBuf>) -> anyhow::Result<()> {
    Err(missing())
}

pub fn time_pages(_homes: [&Path; 2]) -> anyhow::Result<Vec<(&'static str, [f64; 2])>> {
    Err(missing())
}

pub fn time_frames(_home: &Path) -> anyhow::Result<Vec<(String, Vec<f64>)>> {
    Err(missing())
}

pub fn save_picture(
    _record: Record,
    _turn: Option<usize>,
    _switches: &[(&str, bool)],
    _notation: Option<&'static str>,
    _path: &Path,
) -> anyhow::Result<()> {
    Err(missing())
}
