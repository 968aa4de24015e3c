//! The part of the machine that one table's players may use.

use std::sync::{Arc, LazyLock};

use super::process::allowed_cores;

static ALLOWED: LazyLock<Arc<[usize]>> = LazyLock::new(|| allowed_cores().into());

/// By default, every core.
#[derive(Clone, Debug, PartialEq)]
pub struct Cores {
    numbers: Arc<[usize]>,
    are_binding: bool,
}

impl Default for Cores {
    fn default() -> Cores {
        Cores { numbers: ALLOWED.clone(), are_binding: false }
    }
}

impl Cores {
    /// Engines are pinned to these from their start, and not only once they want more.
    pub fn binding(numbers: &[usize]) -> Cores {
        Cores { numbers: numbers.into(), are_binding: true }
    }

    pub fn are_binding(&self) -> bool {
        self.are_binding
    }

    /// Equal parts, so that no table is better than another. With more tables than cores, some share one.
    pub fn part(&self, table: usize, tables: usize) -> Cores {
        let size = (self.numbers.len() / tables.max(1)).max(1);
        Cores { numbers: self.numbers.iter().cycle().skip(table * size).take(size).copied().collect(), ..*self }
    }

    pub fn numbers(&self) -> &[usize] {
        &self.numbers
    }

    pub fn is_whole_machine(&self) -> bool {
        self.numbers == *ALLOWED
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_get_equal_parts_that_overlap_only_when_cores_are_too_few() {
        let machine = Cores::binding(&[0, 1, 4, 5, 6]);
        let parts = |tables| Vec::from_iter((0..tables).map(|table| machine.part(table, tables).numbers.to_vec()));
        assert_eq!(parts(1), [[0, 1, 4, 5, 6]]);
        assert_eq!(parts(2), [[0, 1], [4, 5]]);
        assert_eq!(parts(7), [[0], [1], [4], [5], [6], [0], [1]]);
    }
}
