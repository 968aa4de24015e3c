use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::cause::ShotError;
use super::physics::{self, SLOTS, Vector};
use super::stones::Stones;
use crate::games::{Side, to_json_text};

pub const MAX_POWER: f64 = 1.6;

/// A shot that has passed validation against the stones it was made for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    slot: usize,
    angle: f64,
    power: f64,
}

/// An action as JSON has it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Action<'a> {
    stone_id: &'a str,
    angle: f64,
    power: f64,
}

impl Shot {
    /// Reads a JSON action. With `shooter`, the stone must be that side's.
    pub fn parse(action: &str, stones: &Stones, shooter: Option<Side>) -> Result<Shot, ShotError> {
        let find =
            |id: &str| stones.find_live(id).filter(|&slot| shooter.is_none_or(|side| stones.owner(slot) == side));
        // The usual action is read without allocating. The rest serves to say what is wrong.
        if action.starts_with('{')
            && let Ok(Action { stone_id, angle, power }) = serde_json::from_str(action)
            && let Some(slot) = find(stone_id)
        {
            return Shot::new(stones, slot, angle, power);
        }
        let Ok(Value::Object(action)) = serde_json::from_str(action) else { return Err(ShotError::Shape) };
        let field = |key: &'static str| action.get(key).ok_or_else(|| ShotError::Missing { key: key.into() });
        let number = |key: &'static str| {
            let value = field(key)?;
            value.as_f64().ok_or_else(|| ShotError::NotNumber { key: key.into(), given: value.to_string() })
        };
        let id = field("stoneId")?;
        let slot = id.as_str().and_then(find).ok_or_else(|| ShotError::Stone { given: id.to_string(), shooter })?;
        Shot::new(stones, slot, number("angle")?, number("power")?)
    }

    pub fn new(stones: &Stones, slot: usize, angle: f64, power: f64) -> Result<Shot, ShotError> {
        if slot >= SLOTS || !stones.field.is_alive(slot) {
            return Err(ShotError::EmptySlot(slot));
        }
        if !(0.0..=360.0).contains(&angle) {
            return Err(ShotError::Angle(angle));
        }
        if !(0.0..=MAX_POWER).contains(&power) {
            return Err(ShotError::Power(power));
        }
        Ok(Shot { slot, angle, power })
    }

    /// The same stone, turned by `degrees` and with `power` added, as far as the rules allow.
    pub fn adjusted(self, degrees: f64, power: f64) -> Shot {
        let angle = (self.angle + degrees).rem_euclid(360.0);
        let power = (self.power + power).clamp(0.0, MAX_POWER);
        Shot { slot: self.slot, angle, power }
    }

    pub fn slot(self) -> usize {
        self.slot
    }

    /// In degrees: 0 points right, 90 toward larger y.
    pub fn angle(self) -> f64 {
        self.angle
    }

    pub fn power(self) -> f64 {
        self.power
    }

    pub fn velocity(self) -> Vector {
        Vector::of_shot(self.angle, self.power)
    }

    fn action(self, stones: &Stones) -> Action<'_> {
        Action { stone_id: stones.id(self.slot), angle: self.angle, power: self.power }
    }

    pub fn to_json(self, stones: &Stones) -> Value {
        json!(self.action(stones))
    }

    pub fn to_text(self, stones: &Stones) -> String {
        to_json_text(&self.action(stones))
    }
}

impl Stones {
    pub fn shoot(&mut self, shot: Shot) {
        physics::flick(&mut self.field, shot.slot(), shot.velocity());
    }
}
