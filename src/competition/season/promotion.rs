//! Who goes up and who goes down.

use std::collections::BTreeMap;

use super::{Division, Ladder};

/// For each player, the highest and the lowest division that its place can lead to.
pub type Prospects = BTreeMap<String, [usize; 2]>;

/// One division's players after its games, and its qualifier's.
#[derive(Clone, Default)]
pub struct Fate {
    promoted: Vec<String>,
    staying: Vec<String>,
    pub qualifier: Vec<String>,
}

/// `ladder` is in the order of the final tables.
pub fn sort_out(divisions: &[Division], ladder: &Ladder) -> Vec<Fate> {
    let mut fates = Vec::<Fate>::new();
    for (index, (division, table)) in divisions.iter().zip(ladder).enumerate() {
        let mut staying = table.clone();
        let mut promoted = Vec::new();
        let mut take_best = |count: usize| staying.drain(..count.min(staying.len())).collect::<Vec<_>>();
        if let Some(above) = fates.last_mut() {
            promoted = take_best(division.promoted);
            above.qualifier.extend(take_best(divisions[index - 1].challengers));
        }
        // One that entry tests have overfilled sends that many more.
        let endangered = division.endangered + table.len().saturating_sub(division.size);
        let is_bottom = index + 1 == divisions.len()
            || (ladder[index + 1..].iter().all(Vec::is_empty) && table.len() <= division.size);
        let qualifier =
            staying.split_off(if is_bottom { staying.len() } else { staying.len().saturating_sub(endangered) });
        fates.push(Fate { promoted, staying, qualifier });
    }
    fates
}

/// Each qualifier is in its final order.
pub fn next_ladder(divisions: &[Division], mut fates: Vec<Fate>) -> Ladder {
    let mut ladder = Ladder::new();
    let mut relegated = Vec::new();
    for (index, division) in divisions.iter().enumerate() {
        let Fate { staying, mut qualifier, .. } = std::mem::take(&mut fates[index]);
        let promoted = fates.get_mut(index + 1).map(|below| std::mem::take(&mut below.promoted)).unwrap_or_default();
        let mut players = [relegated, staying, promoted].concat();
        let open = division.size.saturating_sub(players.len());
        relegated = qualifier.split_off(open.max(division.places).min(qualifier.len()));
        players.extend(qualifier);
        // Where players have left, the next best of the division below move up too.
        if let Some(below) = fates.get_mut(index + 1) {
            players.extend(below.staying.drain(..division.size.saturating_sub(players.len()).min(below.staying.len())));
        }
        ladder.push(players);
    }
    ladder
}

/// If each qualifier stays in its order.
pub fn destinations(divisions: &[Division], fates: &[Fate]) -> Prospects {
    let ladder = next_ladder(divisions, fates.to_vec()).into_iter().enumerate();
    ladder.flat_map(|(division, players)| players.into_iter().map(move |name| (name, [division; 2]))).collect()
}

/// Before the qualifiers are played. `ladder` is in the order of the tables.
pub fn prospects(divisions: &[Division], ladder: &Ladder) -> Prospects {
    let fates = sort_out(divisions, ladder);
    let mut prospects = destinations(divisions, &fates);
    for Fate { qualifier, .. } in &fates {
        let destination = |name: Option<&String>| Some(prospects.get(name?)?[0]);
        if let (Some(best), Some(worst)) = (destination(qualifier.first()), destination(qualifier.last())) {
            prospects.extend(qualifier.iter().map(|name| (name.clone(), [best, worst])));
        }
    }
    prospects
}
