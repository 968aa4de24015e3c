//! A script's unsaved text.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use crate::games::{self, Game, to_json_text};
use crate::players::script::{BuildError, Script, SourceFile};
use crate::store::{self, Bot, BotId, Store};

/// Of the preferences that hold drafts.
const KEY_PREFIX: &str = "draft-";

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// Of its preference. No other window makes the same, so none writes over another's work.
    pub key: String,
    /// `None` while the bot is new.
    pub bot: Option<BotId>,
    pub game: &'static dyn Game,
    pub name: String,
    /// What the edits began from, with the runtime that is chosen now.
    pub base: Script,
    pub files: Vec<SourceFile>,
    /// The name that a new bot was sent to the library with. The draft stays until it is there.
    pub saved_as: Option<String>,
}

/// A draft as the store has it.
#[derive(Serialize, Deserialize)]
struct Kept {
    game: String,
    name: String,
    is_new: bool,
    script: Script,
    /// The name and the text of each, which need not build. Without any, `script` is the draft.
    #[serde(default)]
    files: Vec<(String, String)>,
}

impl Draft {
    pub fn new(game: &'static dyn Game, name: String, script: &Script) -> Draft {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let now = jiff::Timestamp::now().as_microsecond();
        Draft {
            key: format!("{KEY_PREFIX}{now}-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed)),
            bot: None,
            game,
            name,
            base: script.clone(),
            files: script.files(),
            saved_as: None,
        }
    }

    pub fn of(bot: &Bot, script: &Script) -> Draft {
        Draft { bot: Some(bot.id), ..Draft::new(bot.game, bot.name.clone(), script) }
    }

    /// Too slow for a frame.
    pub fn build(&self) -> Result<Script, BuildError> {
        self.base.with_files(self.files.clone())
    }

    pub fn differs_from(&self, script: &Script) -> bool {
        self.base.runtime != script.runtime || self.files != script.files()
    }

    pub fn to_json(&self) -> String {
        to_json_text(&Kept {
            game: self.game.id().into(),
            name: self.name.clone(),
            is_new: self.bot.is_none() && self.saved_as.is_none(),
            script: self.base.clone(),
            files: self.files.iter().map(|file| (file.name.clone(), file.text.to_string())).collect(),
        })
    }

    /// Oldest first. One whose bot has gone, or has another draft, comes back as a new bot.
    pub fn read_all(store: &Store) -> store::Result<Vec<Draft>> {
        let mut drafts: Vec<Draft> = Vec::new();
        for (key, json) in store.preferences_beginning(KEY_PREFIX)? {
            // What a newer Ringside has written is left for it.
            let Ok(kept) = serde_json::from_str::<Kept>(&json) else { continue };
            let Ok(game) = games::find(&kept.game) else { continue };
            let bot = store.find_bot(Some(game), &kept.name).ok().filter(|bot| !kept.is_new && !bot.house);
            let program = bot.as_ref().map(|bot| store.entrant(bot.id)).transpose()?.map(|entrant| entrant.program);
            let saved = program.as_ref().and_then(|program| program.script());
            let mut draft = Draft::new(game, kept.name, &kept.script);
            if !kept.files.is_empty() {
                draft.files =
                    kept.files.into_iter().map(|(name, text)| SourceFile { name, text: text.into() }).collect();
            }
            if saved.is_some_and(|saved| !draft.differs_from(saved)) {
                // On a store that cannot be written, it is only passed over again next time.
                let _ = store.remove_preference(&key);
                continue;
            }
            let is_free = |id: &BotId| saved.is_some() && drafts.iter().all(|other| other.bot != Some(*id));
            let bot = bot.map(|bot| bot.id).filter(is_free);
            drafts.push(Draft { key, bot, ..draft });
        }
        Ok(drafts)
    }
}
