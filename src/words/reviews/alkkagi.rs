//! A reviewed shot in words: what it did, and what would have been better.

use crate::analysis::alkkagi::account::{Account, Change, Fall, Remedy};
use crate::games::alkkagi::Board;
use crate::games::alkkagi::physics::{StoneSet, members};
use crate::system::language::and_list;

impl Account {
    /// Two statements that each stand alone, in one sentence.
    pub fn sentence(&self, before: &Board) -> String {
        say!("mistake-shot-sentence", deed = self.deed(before), advice = self.advice(before))
    }

    fn deed(&self, board: &Board) -> String {
        let Fall { won, lost } = self.fall;
        let stone = board.stones.id(self.shot.slot());
        let fell_alone = lost == 1 << self.shot.slot();
        let taken = names(board, won);
        let has_taken = won != 0;
        match (&self.remedy, won.count_ones()) {
            (&Remedy::Safer { exposed: exposed @ 1.., .. }, _) if lost == 0 => {
                say!("mistake-shot-took-but-exposed", stone, has_taken, taken, exposed = names(board, exposed))
            }
            _ if lost == 0 => say!("mistake-shot-took", stone, has_taken, taken),
            (_, 0) if fell_alone => say!("mistake-shot-out-for-nothing", stone),
            (_, 1) if fell_alone => say!("mistake-shot-out-with-target", stone),
            _ if fell_alone => say!("mistake-shot-out-with", stone, taken),
            _ => say!("mistake-shot-took-at-cost", stone, has_taken, taken, lost = names(board, lost)),
        }
    }

    fn advice(&self, board: &Board) -> String {
        match self.remedy {
            Remedy::HasWon => say!("mistake-shot-has-won").into(),
            Remedy::NoneFound => say!("mistake-shot-none-better").into(),
            Remedy::Wins(shot) => say!("mistake-shot-wins", shot = board.describe_shot(shot)),
            Remedy::Safer { shot, .. } => say!("mistake-shot-safer", shot = board.describe_shot(shot)),
            Remedy::GainsMore { shot, won: 0 } => say!("mistake-shot-loses-less", shot = board.describe_shot(shot)),
            Remedy::GainsMore { shot, won } => {
                say!("mistake-shot-takes", shot = board.describe_shot(shot), stones = names(board, won))
            }
            Remedy::Corrected { change, won } => {
                let (change, amount) = key_and_amount(change);
                match self.fall.lost {
                    0 => say!("mistake-shot-change-takes", change, amount, stones = names(board, won)),
                    lost if lost == 1 << self.shot.slot() => say!("mistake-shot-change-keeps-it", change, amount),
                    lost => say!("mistake-shot-change-keeps", change, amount, stones = names(board, lost)),
                }
            }
        }
    }
}

/// What chooses the variant of a message, and the size of the change.
fn key_and_amount(change: Change) -> (&'static str, String) {
    match change {
        Change::Degrees(degrees) if degrees < 0.0 => ("less-angle", (-degrees).to_string()),
        Change::Degrees(degrees) => ("more-angle", degrees.to_string()),
        Change::Power(power) if power < 0.0 => ("less-power", format!("{:.2}", -power)),
        Change::Power(power) => ("more-power", format!("{power:.2}")),
    }
}

/// As in "B1, B2 and B3".
fn names(board: &Board, set: StoneSet) -> String {
    and_list(members(set).map(|slot| board.stones.id(slot)))
}
