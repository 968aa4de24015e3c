//! What a stone would make on one line, judged by the five points on either side of it.

use std::sync::atomic::{AtomicU8, Ordering};

use strum::VariantArray;

use crate::games::gomoku::{Colour, Rules};

pub const REACH: u32 = 5;
const CENTRE: u32 = 1 << REACH;
const SPAN: u32 = (CENTRE << (REACH + 1)) - 1;

/// An open shape grows into the next open one, and an open four can become five in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Shape {
    Dead,
    /// Six or more, where that does not win.
    Overline,
    One,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// Each shape is worked out when it is first needed, and kept here as its number plus one.
static KNOWN: [AtomicU8; 4 << (4 * REACH)] = [const { AtomicU8::new(0) }; 4 << (4 * REACH)];

/// What wins for one colour.
#[derive(Clone, Copy)]
pub struct Goal {
    overline_wins: bool,
    can_be_blocked: bool,
}

impl Goal {
    pub fn new(rules: Rules, colour: Colour) -> Goal {
        Goal { overline_wins: rules.overline_wins(colour), can_be_blocked: rules.five_can_be_blocked() }
    }

    /// `own` and `other` have a bit for each point, with the stone's at [`REACH`]. Beyond the edge both are set.
    pub fn shape(self, own: u32, other: u32) -> Shape {
        let packed = |line: u32| line & (CENTRE - 1) | (line & SPAN) >> (REACH + 1) << REACH;
        let goal = 2 * self.overline_wins as u32 + self.can_be_blocked as u32;
        let known = &KNOWN[((goal << (2 * REACH) | packed(own)) << (2 * REACH) | packed(other)) as usize];
        match known.load(Ordering::Relaxed) {
            0 => {
                let shape = self.work_out(own & SPAN | CENTRE, other & SPAN & !CENTRE);
                known.store(shape as u8 + 1, Ordering::Relaxed);
                shape
            }
            number => Shape::VARIANTS[number as usize - 1],
        }
    }

    fn work_out(self, own: u32, other: u32) -> Shape {
        let stones = own & !other;
        let above = (stones >> (REACH + 1)).trailing_ones();
        let below = (stones << (u32::BITS - REACH)).leading_ones();
        match above + below + 1 {
            6.. => return if self.overline_wins { Shape::Five } else { Shape::Overline },
            5 => {
                let ends = CENTRE << (above + 1) | CENTRE >> (below + 1);
                return if self.can_be_blocked && other & !own & ends == ends { Shape::Dead } else { Shape::Five };
            }
            _ => {}
        }
        let free = (1..2 * REACH).map(|place| 1 << place).filter(|point| (own | other) & point == 0);
        let grown: Vec<Shape> = free.map(|point| self.shape(own | point, other)).collect();
        match grown.iter().max() {
            Some(Shape::Five) if grown.iter().filter(|&&shape| shape == Shape::Five).count() > 1 => Shape::OpenFour,
            Some(Shape::Five) => Shape::Four,
            Some(Shape::OpenFour) => Shape::OpenThree,
            Some(Shape::Four) => Shape::Three,
            Some(Shape::OpenThree) => Shape::OpenTwo,
            Some(Shape::Three) => Shape::Two,
            Some(Shape::OpenTwo | Shape::Two) => Shape::One,
            _ => Shape::Dead,
        }
    }
}
