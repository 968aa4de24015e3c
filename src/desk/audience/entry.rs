//! An entrant's own uploads. They are named by their version, so no request can mean another entrant's.

use serde_json::{Value, json};

use super::games::with_replay;
use super::{Audience, Refusal, Result};
use crate::desk::night;
use crate::formats::json::GameLine;
use crate::games::Side;
use crate::store::nights::{EntrantId, Upload};

impl Audience<'_> {
    pub fn entry(&self, me: EntrantId) -> Result<Value> {
        let entrant = self.store.night_entrant(me)?.ok_or(Refusal::NoToken)?;
        Ok(json!({
            "name": entrant.name,
            "isApproved": entrant.is_approved,
            "playing": entrant.playing.map(|upload| upload.version),
            "leftOut": entrant.left_out.map(|why| self.without_paths(&why.to_string())),
            "uploads": Value::from_iter(self.store.uploads(me)?.iter().map(night::upload_document)),
        }))
    }

    fn upload(&self, me: EntrantId, version: u32) -> Result<Upload> {
        self.store.uploads(me)?.into_iter().find(|upload| upload.version == version).ok_or(Refusal::NotFound)
    }

    /// With the name of its file.
    pub fn source(&self, me: EntrantId, version: u32) -> Result<(String, Vec<u8>)> {
        let upload = self.upload(me, version)?;
        Ok((upload.file_name, self.store.upload_bytes(upload.id)?))
    }

    pub fn trial(&self, me: EntrantId, version: u32) -> Result<Value> {
        let record = self.store.upload_trial(self.upload(me, version)?.id)?.ok_or(Refusal::NotFound)?;
        let line = GameLine::new(0, &record);
        let mut document = json!(line);
        document.as_object_mut().and_then(|keys| keys.shift_remove("id"));
        document["detail"] = self.without_paths(&line.detail.to_string()).into();
        // It is the game that the bot forfeited, or else its first.
        let side = record.verdict.forfeit.as_ref().map_or(Side::First, |forfeit| forfeit.side);
        document["side"] = json!(side);
        let mut document = with_replay(document, &record)?;
        document["logs"] = self.logs(&line, record, side);
        Ok(document)
    }
}
