//! The commands that exist for Alkkagi alone.

pub mod position;
mod profile;
pub mod review;
mod sim;

use serde_json::{Value, json};
pub use sim::Sim;

use super::reviews::number_json as share_json;
use crate::analysis::alkkagi::shot_map::RatedShot;
use crate::games::Game;
use crate::games::alkkagi::{Alkkagi, Stones};
use crate::league::Entrant;
use crate::players::Program;
use crate::players::script::Script;

pub fn house_entrant(name: &str) -> Entrant {
    let house = Alkkagi.house_bots().iter().find(|bot| bot.name == name).expect("the name is a house bot's");
    Entrant::new(name.to_owned(), Program::Script(Script::new(house.source)))
}

/// An action that `judge` takes, with what it does.
fn rated_json(rated: &RatedShot, stones: &Stones) -> Value {
    let mut shot = rated.shot.to_json(stones);
    shot["won"] = json!(rated.won);
    shot["lost"] = json!(rated.lost);
    shot["robustness"] = share_json(rated.robustness);
    shot
}

fn percent(share: f32, decimals: usize) -> String {
    format!("{:.decimals$}%", share * 100.0)
}
