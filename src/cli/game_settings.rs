//! A flag for each setting that a game declares, such as `--stone-count`.

use std::collections::BTreeMap;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::arguments;
use crate::games::{self, Game, Setting};

#[derive(Clone, Default, PartialEq)]
pub struct GameSettings(BTreeMap<String, u32>);

fn declared() -> impl Iterator<Item = (&'static dyn Game, &'static Setting)> {
    games::ALL.iter().flat_map(|&game| game.settings().iter().map(move |setting| (game, setting)))
}

fn flag(key: &str) -> String {
    key.replace('_', "-")
}

impl GameSettings {
    /// Exits as for a wrong call if one of them is another game's.
    pub fn of(&self, game: &dyn Game) -> BTreeMap<String, u32> {
        for key in self.0.keys() {
            let is_own = game.settings().iter().any(|setting| setting.key == key);
            arguments::refuse_if(!is_own, &format!("--{} is no setting of {}", flag(key), game.title()));
        }
        self.0.clone()
    }
}

impl FromArgMatches for GameSettings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<GameSettings, clap::Error> {
        let given = declared().filter_map(|(_, setting)| {
            let value = match setting.is_switch() {
                true => matches.get_flag(setting.key).then_some(1),
                false => matches.get_one::<u32>(setting.key).copied(),
            };
            Some((setting.key.to_owned(), value?))
        });
        Ok(GameSettings(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(GameSettings::from_arg_matches(matches)?.0);
        Ok(())
    }
}

impl Args for GameSettings {
    fn augment_args(command: Command) -> Command {
        command.args(declared().map(|(game, setting)| {
            let help = format!("{}: {}", game.title(), setting.label.to_lowercase());
            let argument = Arg::new(setting.key).long(flag(setting.key));
            if setting.is_switch() {
                return argument.action(ArgAction::SetTrue).help(help);
            }
            let range = i64::from(*setting.range.start())..=i64::from(*setting.range.end());
            let number = argument.value_name("N").value_parser(clap::value_parser!(u32).range(range));
            number.help(format!("{help} [default: {}]", setting.default))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        GameSettings::augment_args(command)
    }
}
