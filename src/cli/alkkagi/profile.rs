//! How a player shoots, over a league.

use serde_json::{Value, json};

use super::{percent, share_json};
use crate::analysis::alkkagi::profile::Profile;
use crate::cli::reviews::OwnProfile;
use crate::games::Side;
use crate::referee::Record;

impl OwnProfile for Profile {
    fn add(&mut self, record: &Record, side: Side) {
        Profile::add(self, record, side);
    }

    fn amend_json(&self, document: &mut Value) {
        document["shots"] = json!(self.shots);
        document["accuracy"] = share_json(self.accuracy);
        document["stonesWon"] = json!(self.stones_won);
        document["ownStonesLost"] = json!(self.own_stones_lost);
        document["falls"] = self.falls.iter().map(|point| json!({ "x": point.x, "y": point.y })).collect();
    }

    fn text(&self) -> String {
        let Profile { shots, stones_won, own_stones_lost, .. } = self;
        let hits = percent(self.accuracy, 0);
        format!(
            "Hits      {hits} of its {shots} shots took a stone, {stones_won} in all\n\
             Lost      {} stones, {own_stones_lost} by its own shots",
            self.falls.len()
        )
    }
}
