//! A bounded number of things at once, of which no entrant may take more than its share.

use std::sync::{Arc, Mutex, PoisonError};

use crate::desk::audience::Refusal;
use crate::store::nights::EntrantId;

type Holders = Arc<Mutex<Vec<EntrantId>>>;

pub struct Places {
    total: usize,
    each: usize,
    holders: Holders,
}

/// Free again when it is dropped.
pub struct Place {
    entrant: EntrantId,
    holders: Holders,
}

impl Places {
    pub fn new(total: usize, each: usize) -> Places {
        Places { total, each, holders: Holders::default() }
    }

    pub fn take(&self, entrant: EntrantId) -> Result<Place, Refusal> {
        let mut holders = self.holders.lock().unwrap_or_else(PoisonError::into_inner);
        if holders.len() >= self.total || holders.iter().filter(|holder| **holder == entrant).count() >= self.each {
            return Err(Refusal::Busy);
        }
        holders.push(entrant);
        Ok(Place { entrant, holders: self.holders.clone() })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut holders = self.holders.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = holders.iter().position(|holder| *holder == self.entrant) {
            holders.swap_remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_takes_more_than_a_share_and_a_dropped_place_is_free() {
        let places = Places::new(3, 2);
        let mut taken = Vec::from([1, 1, 1, 2, 3].map(|id| places.take(EntrantId(id)).ok()));
        assert_eq!(Vec::from_iter(taken.iter().map(Option::is_some)), [true, true, false, true, false]);
        taken.remove(0);
        assert!(places.take(EntrantId(3)).is_ok());
    }
}
