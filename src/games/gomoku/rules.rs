//! What wins under each set of rules.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::grid::{BLACK, Colour, DIRECTIONS, Grid, Point, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Rules {
    Freestyle,
    Standard,
    Renju,
    Caro,
    CaroExact,
}

impl Rules {
    /// The value of `INFO rule` in the Gomocup protocol, which records use too.
    pub fn number(self) -> u8 {
        match self {
            Rules::Freestyle => 0,
            Rules::Standard => 1,
            Rules::Renju => 4,
            Rules::Caro => 8,
            Rules::CaroExact => 9,
        }
    }

    pub fn with_number(number: u8) -> Option<Rules> {
        <Rules as VariantArray>::VARIANTS.iter().copied().find(|rules| rules.number() == number)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn overline_wins(self, colour: Colour) -> bool {
        match self {
            Rules::Freestyle | Rules::Caro => true,
            Rules::Renju => colour != BLACK,
            Rules::Standard | Rules::CaroExact => false,
        }
    }

    /// By a stone at each end.
    pub fn five_can_be_blocked(self) -> bool {
        matches!(self, Rules::Caro | Rules::CaroExact)
    }

    /// The row through `point` with which this colour wins.
    pub fn winning_run(self, grid: &Grid, point: Point, colour: Colour) -> Option<Run> {
        let is_blocked = |run: &Run| run.beyond.iter().all(|end| end.is_some_and(|end| grid.at(end) == Some(!colour)));
        DIRECTIONS.into_iter().map(|way| grid.run(point, way, colour)).find(|run| match run.length {
            5 => !(self.five_can_be_blocked() && is_blocked(run)),
            length => length > 5 && self.overline_wins(colour),
        })
    }

    /// So many stones draw the game. Gomocup ends renju 25 points early, on boards that are large enough for that.
    pub fn most_stones(self, size: u8) -> usize {
        let points = usize::from(size).pow(2);
        if self == Rules::Renju && size >= 15 { points - 25 } else { points }
    }
}
