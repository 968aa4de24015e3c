//! A bot as the one JavaScript file that the Bot Brawl site takes.

use std::sync::Arc;

use crate::analysis::check::{Finding, Observation};
use crate::formats::league_file::PRESETS;
use crate::games::Game;
use crate::players::script::{self, BuildError, Lint, Script, Severity, SourceFile};
use crate::players::{Failure, Waiter};

/// The rules of the site's game, as a module that exports `arena`.
const SIMULATE: &str = include_str!("../../../assets/script/alkkagi-simulate.js");

pub struct Bundle {
    pub text: Arc<str>,
    pub has_simulate: bool,
    /// What may keep it from running on the site.
    pub warnings: Vec<Warning>,
}

#[derive(Debug, thiserror::Error)]
pub enum Warning {
    #[error("{}", say!("files-bundle-other-game", game = _0))]
    OtherGame(&'static str),
    #[error("{}", .0.with_place())]
    Found(Box<Finding>),
}

#[derive(Debug, thiserror::Error)]
pub enum BundleError {
    #[error("{}", .0.with_place())]
    Fault(Box<Finding>),
    #[error(
        "{}", say!("files-bundle-needs-speed", finding = _0.with_place()))]
    Search(Box<Finding>),
    #[error("{}", say!("files-bundle-no-simulate", site, own))]
    NoSimulate { site: &'static str, own: &'static str },
    #[error(transparent)]
    Build(#[from] BuildError),
    #[error("{}", say!("files-bundle-unread", why = _0))]
    Unread(String),
}

fn game_of_the_site() -> &'static dyn Game {
    let preset = PRESETS.iter().find(|preset| preset.name == "bot-brawl");
    preset.expect("the site has a preset").settings().game
}

/// It starts a worker, so keep it off the frame.
pub fn bundle(game: &'static dyn Game, script: &Script) -> Result<Bundle, BundleError> {
    let site = game_of_the_site();
    let found = script::lint_in_worker(&script.source, &Waiter::default()).map_err(|failure| match failure {
        Failure::Arena(why) => BundleError::Unread(why.to_string()),
        Failure::Player(_) | Failure::Cancelled => BundleError::Unread(Observation::NestedTooDeeply.to_string()),
    })?;
    let mut bundle = Bundle { text: script.source.clone(), has_simulate: false, warnings: Vec::new() };
    bundle.warnings.extend((game != site).then(|| Warning::OtherGame(game.title())));
    for finding in found.into_iter().map(|found| Box::new(Finding::of_lint(found, script))) {
        match &finding.message {
            _ if finding.severity == Severity::Fault => return Err(BundleError::Fault(finding)),
            Observation::Lint(Lint::NotOnSite(name)) if name == "arena.search" => {
                return Err(BundleError::Search(finding));
            }
            Observation::Lint(Lint::NotOnSite(name)) if name == "arena" => bundle.has_simulate = true,
            _ => bundle.warnings.push(Warning::Found(finding)),
        }
    }
    if bundle.has_simulate {
        if game != site {
            return Err(BundleError::NoSimulate { site: site.title(), own: game.title() });
        }
        let bot = format!("{}\nimport {{ arena }} from './arena.js';", script.source);
        let files = [("bot.js", bot.as_str()), ("arena.js", SIMULATE)];
        let files = files.map(|(name, text)| SourceFile { name: name.into(), text: text.into() });
        bundle.text = script.with_files(files.into())?.source;
    }
    Ok(bundle)
}
