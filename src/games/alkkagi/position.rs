use serde_json::Value;

use super::cause::Cause;
use super::physics::{Vector, members};

use super::{Board, bot_state};
use crate::games::{Ending, IllegalAction, Played, Position, Reason, Side, to_json_text};

pub const TURN_LIMIT: u32 = 60;

/// Where a shot left one stone: its id, x, y, and whether it is still in play.
type Moved = (String, f64, f64, bool);

impl Position for Board {
    fn side_to_move(&self) -> Side {
        Side::BOTH[self.turn as usize % 2]
    }

    fn text(&self) -> String {
        to_json_text(&self.stones.data(self.stones.field.alive, None))
    }

    fn to_json(&self) -> Value {
        serde_json::json!(self.stones.data(self.stones.field.alive, None))
    }

    fn ending(&self) -> Option<Ending> {
        let a = self.stones.count(Side::First);
        let b = self.stones.count(Side::Second);
        let leader = if a > b { Side::First } else { Side::Second };
        if a == 0 && b == 0 {
            Some(Ending::draw(Reason::Wipeout, Cause::BothWipedOut))
        } else if a == 0 || b == 0 {
            Some(Ending::win(leader, Reason::Wipeout, Cause::NoStonesLeft(!leader)))
        } else if self.turn < TURN_LIMIT {
            None
        } else if a == b {
            Some(Ending::draw(Reason::TurnLimit, Cause::Level { stones: a, turns: TURN_LIMIT }))
        } else {
            let cause = Cause::Leads { leader, own: a.max(b), other: a.min(b), turns: TURN_LIMIT };
            Some(Ending::win(leader, Reason::TurnLimit, cause))
        }
    }

    fn legal_actions(&self) -> Option<Vec<String>> {
        None
    }

    fn play(&mut self, action: &str) -> Result<Played, IllegalAction> {
        let shot = self.shot(action)?;
        let before = self.stones.field.clone();
        self.stones.shoot(shot);
        self.turn += 1;
        let after = &self.stones.field;
        let moved: Vec<Moved> = members(before.alive)
            .filter(|&slot| after.centre(slot) != before.centre(slot))
            .map(|slot| (self.stones.id(slot).into(), after.centre(slot).x, after.centre(slot).y, after.is_alive(slot)))
            .collect();
        Ok(Played { action: shot.to_text(&self.stones), effect: Some(to_json_text(&moved)) })
    }

    fn replay(&mut self, action: &str, effect: Option<&str>) -> Result<(), IllegalAction> {
        let Some(effect) = effect else { return self.play(action).map(drop) };
        let damaged = || IllegalAction::Refused(Cause::DamagedEffect(effect.into()).into());
        for (id, x, y, alive) in serde_json::from_str::<Vec<Moved>>(effect).map_err(|_| damaged())? {
            let slot = self.stones.find_live(&id).ok_or_else(damaged)?;
            self.stones.field.place(slot, Vector { x, y });
            self.stones.field.alive &= !(u32::from(!alive) << slot);
        }
        self.turn += 1;
        Ok(())
    }

    fn describe(&self, action: &str) -> String {
        self.shot(action).map_or_else(|_| action.to_owned(), |shot| self.describe_shot(shot))
    }

    fn bot_state(&self, viewer: Side) -> String {
        bot_state::write(self, viewer)
    }

    fn motion(&self, action: &str, after: &dyn Position) -> Option<Value> {
        let after = (after as &dyn std::any::Any).downcast_ref()?;
        Some(super::animation::paths(self, &super::animation::animate(self, self.shot(action).ok()?, after)))
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}
