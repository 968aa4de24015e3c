//! The night itself: its rules, its people, and what one needs to write a bot.

use serde_json::{Value, json};

use super::{Audience, Refusal, Result};
use crate::desk::{ladder, night, uploads};
use crate::formats::archive::ENTRY_LIMITS;
use crate::formats::{artwork, bot_guide, html};
use crate::games::Side;
use crate::words::conditions;

impl Audience<'_> {
    pub fn about(&self) -> Result<Value> {
        let night = &self.night;
        let rules = &night.rules;
        let game = night.settings.game;
        let is_finished = night.league.map(|league| self.is_seen_to_its_end(league)).transpose()?;
        let phase = match is_finished {
            Some(true) => "finished",
            Some(false) => "league",
            None if night.ladder.is_some() => "ladder",
            None => "waiting",
        };
        let winners = if is_finished == Some(true) { ladder::prize_list(self.store, night.id)? } else { Vec::new() };
        let winners = winners.iter().map(|won| json!({ "place": won.place, "name": won.name, "prize": won.prize }));
        let starters = uploads::starters(game).into_iter();
        let starters = starters.map(|starter| json!({ "language": starter.language, "fileName": starter.file_name }));
        let entrants = self.store.night_entrants(night.id)?.into_iter().filter(|entrant| entrant.is_approved);
        let entrants = entrants.map(|entrant| json!({ "name": entrant.name, "isReady": entrant.playing.is_some() }));
        let players = night::field(self.store, night.id)?.into_iter().map(|contender| contender.player);
        let opponents = players.filter(|player| !player.program.is_person()).map(|player| player.name);
        Ok(json!({
            "name": night.settings.name,
            "game": game.id(),
            "gameTitle": game.title(),
            "sides": Side::BOTH.map(|side| game.side_name(side)),
            "welcome": rules.welcome,
            "conditions": conditions::for_entrants(&night.settings),
            "phase": phase,
            "isOpen": night::is_open(night),
            "deadline": rules.deadline,
            "needsApproval": rules.needs_approval,
            "hasLadder": rules.has_ladder,
            "hasSuspense": rules.has_suspense,
            "canConfine": uploads::can_confine(),
            "limits": {
                "uploadBytes": ENTRY_LIMITS.packed, "unpackedBytes": ENTRY_LIMITS.unpacked, "files": ENTRY_LIMITS.files,
            },
            "starters": Value::from_iter(starters),
            "entrants": Value::from_iter(entrants),
            "opponents": Value::from_iter(opponents),
            "prizes": rules.prizes,
            "winners": Value::from_iter(winners),
        }))
    }

    pub fn look(&self) -> Result<Value> {
        let game = self.night.settings.game;
        Ok(html::look(game, artwork::drawings(game), self.store.notation(game)?)?)
    }

    pub fn guide(&self) -> String {
        bot_guide::for_game(self.night.settings.game)
    }

    pub fn starter(&self, file_name: &str) -> Result<Vec<u8>> {
        let mut starters = uploads::starters(self.night.settings.game).into_iter();
        Ok(starters.find(|starter| starter.file_name == file_name).ok_or(Refusal::NotFound)?.bytes)
    }
}
