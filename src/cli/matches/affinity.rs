//! `-use-affinity`.

use super::flags::{Flag, Value};
use crate::players::Cores;

/// The cores of a list such as `3,5,7-11`, or without one all that Ringside may use.
pub fn read(flag: &Flag<'_>) -> Result<Vec<usize>, String> {
    let allowed = Cores::default();
    let allowed = allowed.numbers();
    if flag.words.is_empty() {
        return Ok(allowed.to_vec());
    }
    let list = flag.value()?;
    let mut cores = Vec::new();
    for part in list.text.split(',') {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let first: usize = Value { text: first, ..list }.number(0)?;
        for core in first..=(Value { text: last, ..list }).number(first)? {
            if !allowed.contains(&core) {
                return Err(list.wrong(format!("the cores that Ringside may use, which are {allowed:?}")));
            }
            cores.push(core);
        }
    }
    Ok(cores)
}

/// So many for each game as an engine has threads, as far as they go round.
pub fn share(cores: &[usize], games: u32, threads: usize) -> Cores {
    Cores::binding(&cores[..cores.len().min(threads.max(1).saturating_mul(games as usize))])
}
