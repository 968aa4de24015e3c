//! The stones of one game: who owns each, what it is called and where it lies.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::physics::{BOARD_SIZE, Field, StoneSet, Vector, members};

use crate::games::random::{Random, Stream};
use crate::games::{PerSide, PositionError, Side};

pub const MAX_PER_SIDE: u32 = 15;
const MAX_ID_LENGTH: usize = 32;

/// A stone as JSON has it.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoneData<'a> {
    #[serde(borrow)]
    pub id: Cow<'a, str>,
    #[serde(borrow)]
    pub owner: Cow<'a, str>,
    pub x: f64,
    pub y: f64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alive: Option<bool>,
}

/// A's stones fill the low slots and B's follow, each in the order of their numbers.
#[derive(Clone, Debug)]
pub struct Stones {
    ids: Arc<[String]>,
    owned: PerSide<StoneSet>,
    pub field: Field,
}

impl Stones {
    pub fn from_seed(seed: u64, per_side: u32) -> Stones {
        let mut random = Random::new(seed, Stream::Layout);
        Stones::laid_out(per_side, || random.fraction())
    }

    /// A mirrored start, placed by a source of numbers from 0 to 1.
    pub(super) fn laid_out(per_side: u32, fraction: impl FnMut() -> f64) -> Stones {
        let ids = Side::BOTH.iter().flat_map(|side| (1..=per_side).map(move |n| format!("{}{n}", side.letter())));
        let low = (1 << per_side) - 1;
        let field = mirrored_layout(per_side as usize, fraction);
        Stones { ids: ids.collect(), owned: PerSide([low, low << per_side]), field }
    }

    /// Reads a JSON array of `{id, owner, x, y}`.
    pub fn parse(text: &str) -> Result<Stones, PositionError> {
        let list = serde_json::from_str(text)
            .map_err(|error| PositionError(say!("alkkagi-position-shape", shape = "{id, owner, x, y}", error)))?;
        Stones::from_data(list)
    }

    pub fn from_data(list: Vec<StoneData<'_>>) -> Result<Stones, PositionError> {
        let mut live = Vec::with_capacity(list.len());
        for stone in list.into_iter().filter(|stone| stone.alive != Some(false)) {
            if stone.id.is_empty() || stone.id.chars().count() > MAX_ID_LENGTH {
                return Err(PositionError(say!("alkkagi-stone-id-length", max_id_length = MAX_ID_LENGTH)));
            }
            let id = &stone.id;
            let Some(owner) = Side::from_letter(&stone.owner) else {
                return Err(PositionError(say!("alkkagi-stone-owner", id, owner = stone.owner)));
            };
            if (Vector { x: stone.x, y: stone.y }).is_off_board() {
                return Err(PositionError(say!("alkkagi-stone-off-board", id, x = stone.x, y = stone.y)));
            }
            if live.iter().any(|(_, other): &(Side, StoneData<'_>)| other.id == stone.id) {
                return Err(PositionError(say!("alkkagi-stone-twice", id)));
            }
            if live.iter().filter(|(side, _)| *side == owner).count() == MAX_PER_SIDE as usize {
                return Err(PositionError(say!("alkkagi-stone-too-many", id, most = MAX_PER_SIDE)));
            }
            live.push((owner, stone));
        }
        // Shorter ids first puts A9 before A10.
        live.sort_by(|(a, x), (b, y)| (*a as u8, x.id.len(), &x.id).cmp(&(*b as u8, y.id.len(), &y.id)));
        let mut owned = PerSide([0, 0]);
        for (slot, (owner, _)) in live.iter().enumerate() {
            owned[*owner] |= 1 << slot;
        }
        let field = Field::new(live.iter().map(|(_, stone)| Vector { x: stone.x, y: stone.y }));
        Ok(Stones { ids: live.into_iter().map(|(_, stone)| stone.id.into_owned()).collect(), owned, field })
    }

    pub fn id(&self, slot: usize) -> &str {
        &self.ids[slot]
    }

    pub fn owner(&self, slot: usize) -> Side {
        if self.owned[Side::First] & (1 << slot) != 0 { Side::First } else { Side::Second }
    }

    pub fn find_live(&self, id: &str) -> Option<usize> {
        members(self.field.alive).find(|&slot| self.id(slot) == id)
    }

    pub fn live(&self, side: Side) -> StoneSet {
        self.owned[side] & self.field.alive
    }

    pub fn count(&self, side: Side) -> u32 {
        self.live(side).count_ones()
    }

    /// The stones of `side` less its opponent's.
    pub fn lead(&self, side: Side) -> i32 {
        self.count(side) as i32 - self.count(!side) as i32
    }

    pub fn data(&self, set: StoneSet, alive: Option<bool>) -> Vec<StoneData<'_>> {
        let describe = |slot: usize| {
            let Vector { x, y } = self.field.centre(slot);
            StoneData { id: self.id(slot).into(), owner: self.owner(slot).letter().into(), x, y, alive }
        };
        members(set).map(describe).collect()
    }
}

/// A's stones at random in its half, and B's as their mirror image through the centre.
fn mirrored_layout(per_side: usize, mut fraction: impl FnMut() -> f64) -> Field {
    let mut spots: Vec<Vector> = Vec::new();
    while spots.len() < per_side {
        let x = 10.0 + 32.0 * fraction();
        let y = 10.0 + 80.0 * fraction();
        if spots.iter().all(|spot| Vector { x: spot.x - x, y: spot.y - y }.length() >= 6.0) {
            spots.push(Vector { x, y });
        }
    }
    let mirrored = spots.iter().map(|spot| Vector { x: BOARD_SIZE - spot.x, y: BOARD_SIZE - spot.y });
    Field::new(spots.iter().copied().chain(mirrored))
}
