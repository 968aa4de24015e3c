//! Starts a casual game: the user against a library player, the built-in search or another person.

use std::ops::ControlFlow;

use eframe::egui::Ui;
use strum::VariantArray;

use super::clock_field::ClockField;
use super::rules_field::RulesField;
use super::{dialog, fields};
use crate::desk::casual::{self, Opponent, UNNAMED, Wish};
use crate::desk::new_seed;
use crate::games::{Setup, Side};
use crate::league::{same_name, valid_name};
use crate::players::strength::Strength;
use crate::store::{Bot, BotVersion};
use crate::ui::backend::Query;
use crate::ui::casual::commands::CasualCommand;
use crate::ui::versions::picker;
use crate::ui::{Command, Shell, widgets, wording};

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Kind {
    Bot,
    Search,
    Person,
}

pub struct PlayYourself {
    /// Once the user has changed it.
    name: Option<String>,
    remembered: Query<(), String>,
    kind: Kind,
    bot: Option<BotVersion>,
    other_name: String,
    strength: Strength,
    side: Side,
    rules: RulesField,
    clock: ClockField,
    ms: u64,
}

impl Default for PlayYourself {
    fn default() -> Self {
        PlayYourself {
            name: None,
            remembered: Query::default(),
            kind: Kind::Bot,
            bot: None,
            other_name: String::new(),
            strength: Strength::Full,
            side: Side::First,
            rules: RulesField::default(),
            clock: ClockField::default(),
            ms: widgets::USUAL_MOVE_MS,
        }
    }
}

fn title(kind: &Kind) -> String {
    match kind {
        Kind::Bot => say!("home-play-against-bot").into(),
        Kind::Search => say!("home-play-against-search").into(),
        Kind::Person => say!("home-play-against-person").into(),
    }
}

/// Returns whether it changed.
fn name_field(ui: &mut Ui, caption: &str, label: &str, hint: &str, name: &mut String) -> bool {
    let width = ui.available_width();
    fields::field(ui, caption, |ui| widgets::hinted_field(ui, label, hint, width, name).changed())
}

/// What is wrong with the names, if anything is.
fn objection(name: &str, opponent: Option<&Opponent>) -> Option<String> {
    let name = if name.trim().is_empty() { UNNAMED } else { name };
    let error = match opponent {
        Some(Opponent::Person(other)) if other.trim().is_empty() => return Some(say!("home-play-name-missing").into()),
        Some(Opponent::Person(other)) if same_name(name, other) => return Some(say!("home-play-names-alike").into()),
        Some(Opponent::Person(other)) => valid_name(name).and(valid_name(other)).err(),
        _ => valid_name(name).err(),
    };
    error.map(|error| wording::sentence(&say!("home-play-name-refused", error)))
}

impl PlayYourself {
    /// Breaks when the form is done with.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let game = shell.game;
        let remembered = self.remembered.get(shell.backend, (), |store, ()| casual::remembered_name(store));
        let mut name = self.name.clone().or(remembered.as_deref().cloned()).unwrap_or_default();
        ui.columns_const(|[left, right]| {
            if name_field(left, say!("home-play-your-name"), say!("home-play-your-name-label"), UNNAMED, &mut name) {
                self.name = Some(name.clone());
            }
            fields::game_field(right, game, shell);
        });
        self.rules.show(ui, say!("home-play-your-rules"), game);
        ui.columns_const(|[left, right]| {
            fields::choice(left, say!("home-play-your-side"), &mut self.side, Side::BOTH, |&side| {
                game.side_name(side).into()
            });
            self.clock.show_list(right);
        });
        self.clock.show_numbers(ui);
        let opponent = self.show_opponent(ui, shell);
        let objection = objection(&name, opponent.as_ref());
        objection.iter().for_each(|objection| fields::note(ui, objection));
        let start = opponent.filter(|_| objection.is_none()).map(|opponent| {
            move || {
                let wish = Wish {
                    game,
                    setup: Setup { seed: new_seed(), ..self.rules.setup_for(game) },
                    name: self.name.clone(),
                    side: self.side,
                    opponent,
                    strength: self.strength,
                    clock: self.clock.value(),
                    move_ms: self.ms,
                };
                shell.ask(Command::Casual(CasualCommand::Begin(wish.into())));
            }
        });
        dialog::buttons(ui, say!("home-play-start"), start)
    }

    /// `None` until the library has been read.
    fn show_opponent(&mut self, ui: &mut Ui, shell: &Shell<'_>) -> Option<Opponent> {
        ui.columns_const(|[left, right]| {
            fields::choice(left, say!("home-play-against"), &mut self.kind, Kind::VARIANTS.iter().copied(), title);
            if self.kind == Kind::Person {
                name_field(
                    right,
                    say!("home-play-their-name"),
                    say!("home-play-their-name-label"),
                    "",
                    &mut self.other_name,
                );
            } else {
                let strengths = Strength::VARIANTS.iter().copied();
                fields::choice(right, say!("home-play-strength"), &mut self.strength, strengths, |strength| {
                    strength.title().into()
                });
            }
        });
        if self.kind == Kind::Person {
            return Some(Opponent::Person(self.other_name.clone()));
        }
        fields::note(ui, self.strength.description());
        let opponent =
            if self.kind == Kind::Bot { self.show_bots(ui, shell).map(Opponent::Bot) } else { Some(Opponent::Search) };
        if self.clock.value().is_none() {
            widgets::move_time(ui, say!("home-play-move-time"), &mut self.ms);
        }
        opponent
    }

    fn show_bots(&mut self, ui: &mut Ui, shell: &Shell<'_>) -> Option<BotVersion> {
        let width = ui.available_width();
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == shell.game).collect();
        let chosen = self.bot.filter(|chosen| bots.iter().any(|bot| bot.id == chosen.bot));
        let mut bot = chosen.or(bots.iter().find(|bot| !bot.has_fault()).map(|bot| bot.id.into()))?;
        if fields::field(ui, say!("home-play-your-opponent"), |ui| {
            picker::choose(ui, say!("home-play-your-opponent"), width, &mut bot, &bots)
        }) {
            self.bot = Some(bot);
        }
        Some(bot)
    }
}
