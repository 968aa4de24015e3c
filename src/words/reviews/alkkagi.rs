//! A reviewed shot in words: what it did, and what would have been better.

use crate::analysis::alkkagi::account::{Account, Change, Fall, Remedy};
use crate::games::alkkagi::Board;
use crate::games::alkkagi::physics::{StoneSet, members};

impl Account {
    /// Two statements that each stand alone, with a semicolon between them.
    pub fn sentence(&self, before: &Board) -> String {
        format!("{}; {}.", self.deed(before), self.advice(before))
    }

    fn deed(&self, board: &Board) -> String {
        let Fall { won, lost } = self.fall;
        let stone = board.stones.id(self.shot.slot());
        let fell_alone = lost == 1 << self.shot.slot();
        let taken = names(board, won);
        match (&self.remedy, won.count_ones()) {
            (&Remedy::Safer { exposed: exposed @ 1.., .. }, _) if lost == 0 => {
                format!("{stone} took {taken} but left {} exposed", names(board, exposed))
            }
            _ if lost == 0 => format!("{stone} took {taken}"),
            (_, 0) if fell_alone => format!("{stone} went out and took nothing"),
            (_, 1) if fell_alone => format!("{stone} went out with its target"),
            _ if fell_alone => format!("{stone} went out with {taken}"),
            _ => format!("{stone} took {taken} at the cost of {}", names(board, lost)),
        }
    }

    fn advice(&self, board: &Board) -> String {
        match self.remedy {
            Remedy::HasWon => "that wins the game".into(),
            Remedy::NoneFound => "no better shot was found".into(),
            Remedy::Wins(shot) => format!("{} wins the game", board.describe_shot(shot)),
            Remedy::Safer { shot, .. } => format!("{} is safer", board.describe_shot(shot)),
            Remedy::GainsMore { shot, won: 0 } => format!("{} loses less", board.describe_shot(shot)),
            Remedy::GainsMore { shot, won } => format!("{} takes {}", board.describe_shot(shot), names(board, won)),
            Remedy::Corrected { change, won } => match self.fall.lost {
                0 => format!("{} takes {}", amount(change), names(board, won)),
                lost if lost == 1 << self.shot.slot() => format!("{} keeps it", amount(change)),
                lost => format!("{} keeps {}", amount(change), names(board, lost)),
            },
        }
    }
}

fn amount(change: Change) -> String {
    match change {
        Change::Degrees(degrees) if degrees < 0.0 => format!("{}° less", -degrees),
        Change::Degrees(degrees) => format!("{degrees}° more"),
        Change::Power(power) if power < 0.0 => format!("{:.2} less power", -power),
        Change::Power(power) => format!("{power:.2} more power"),
    }
}

/// As in "B1, B2 and B3".
fn names(board: &Board, set: StoneSet) -> String {
    let ids: Vec<&str> = members(set).map(|slot| board.stones.id(slot)).collect();
    match ids.split_last() {
        None => "nothing".into(),
        Some((only, [])) => (*only).into(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}
