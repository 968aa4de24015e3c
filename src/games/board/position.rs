//! Makes a [`Position`] of a [`History`].

use super::history::History;
use super::search::{Lookahead, Root, Work};
use super::{Diagram, Path, Piece, Remark, Square, Variant, bot_state};
use crate::games::{BoardPosition, Ending, IllegalAction, Played, Position, Side};

impl<D: Diagram> Position for History<D> {
    fn side_to_move(&self) -> Side {
        self.now.side_to_move()
    }

    fn colour_of(&self, player: Side) -> Option<Side> {
        self.now.colour_of(player)
    }

    fn text(&self) -> String {
        self.now.fen()
    }

    fn ending(&self) -> Option<Ending> {
        self.now.ending(&self.earlier())
    }

    fn legal_actions(&self) -> Option<Vec<String>> {
        Some(self.spell_all(self.now.legal_moves()))
    }

    fn play(&mut self, action: &str) -> Result<Played, IllegalAction> {
        let step = self.read(action)?;
        let next = self.now.after(step);
        let before = std::mem::replace(&mut self.now, next);
        let action = before.spell(step);
        self.last_move_code = before.code_of(step);
        self.since_capture = if before.is_capture(step) { 0 } else { self.since_capture + 1 };
        self.past.add(&action, Some(before).filter(|before| !before.is_irreversible(step)));
        Ok(Played { action, effect: None })
    }

    fn describe(&self, action: &str) -> String {
        self.read(action).map_or_else(|_| action.to_owned(), |step| self.now.describe(step))
    }

    fn bot_state(&self, _viewer: Side) -> String {
        bot_state::write(self)
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn as_board(&self) -> Option<&dyn BoardPosition> {
        Some(self)
    }
}

impl<D: Diagram> BoardPosition for History<D> {
    fn size(&self) -> (u8, u8) {
        self.now.size()
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        let (files, ranks) = self.now.size();
        if square.file < files && square.rank < ranks { self.now.piece_at(square) } else { None }
    }

    fn rank_number(&self, rank: u8) -> u8 {
        self.now.rank_number(rank)
    }

    fn number_of(&self, square: Square) -> Option<u8> {
        D::number_of(square)
    }

    fn oneshot_line(&self) -> String {
        self.now.oneshot_line()
    }

    fn arranged(&self, pieces: &[(Square, Piece)], turn: Side) -> Option<String> {
        self.now.arranged(pieces, turn)
    }

    fn read_move(&self, text: &str) -> Result<String, IllegalAction> {
        Ok(self.now.spell(self.read(text)?))
    }

    fn write_move(&self, action: &str, notation: &str) -> String {
        self.read(action).map_or_else(|_| action.to_owned(), |step| self.now.write(step, notation))
    }

    fn remarks(&self) -> Vec<Remark> {
        self.now.remarks(&self.earlier())
    }

    fn choices(&self) -> Vec<(String, &'static str)> {
        self.now.choices().into_iter().map(|(step, label)| (self.now.spell(step), label)).collect()
    }

    fn move_numbers(&self) -> Vec<(Square, usize)> {
        self.now.move_numbers()
    }

    fn deciding_rows(&self) -> Vec<[Square; 2]> {
        self.now.deciding_rows()
    }

    fn can_win(&self, side: Side) -> bool {
        self.now.can_win(side)
    }

    fn was_quiet(&self) -> bool {
        self.past.is_quiet()
    }

    fn book_key(&self) -> Option<u64> {
        self.now.book_key()
    }

    fn key(&self) -> u64 {
        self.now.key()
    }

    fn last_move_code(&self) -> u16 {
        self.last_move_code
    }

    fn path_of(&self, action: &str) -> Path {
        self.read(action).map(|step| self.now.path_of(step)).unwrap_or_default()
    }

    fn checked_square(&self) -> Option<Square> {
        self.now.checked_square()
    }

    fn banned_moves(&self) -> Vec<String> {
        self.spell_all(self.now.banned_moves(&self.earlier()))
    }

    fn moves_since_capture(&self) -> usize {
        self.since_capture
    }

    fn count_leaves(&self, depth: u32) -> u64 {
        self.now.count_leaves(depth)
    }

    fn lookahead(&self, work: Work) -> Box<dyn Lookahead> {
        Box::new(Root::new(self, work))
    }

    fn variant(&self) -> Variant {
        self.now.variant()
    }
}
