//! The name of the opening, as far as the board has shown it.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontSelection, Label, RichText, TextStyle, Ui};

use crate::analysis::opening_names;
use crate::games::{OpeningName, PerSide, Played};
use crate::referee::{Scoresheet, Turn};
use crate::ui::backend::Query;
use crate::ui::views::Moment;
use crate::ui::{Backend, theme};

/// Room for nearly every name, so that the moves below stay in place.
const ROWS: f32 = 2.0;

/// It is looked up in the background, since the first look builds the table of names.
#[derive(Default)]
pub struct OpeningOnShow(Query<Scoresheet, Option<OpeningName>>);

/// Only what can name the opening, so that it stays the same through the rest of the game.
fn first_turns(moment: Moment<'_>) -> Option<Scoresheet> {
    let Scoresheet { game, setup, turns, .. } = &moment.replay.sheet;
    let count = moment.reached().min(game.opening_names()?.longest_plies);
    let bare = |turn: &Turn| Turn::new(turn.side, Played { action: turn.action.clone(), effect: None });
    let turns = turns[..count].iter().map(bare).collect();
    Some(Scoresheet { game: *game, setup: setup.clone(), names: PerSide::default(), turns, time: None })
}

impl OpeningOnShow {
    /// In the language of the moment's notation.
    pub fn name(&mut self, moment: Moment<'_>, backend: &Backend) -> Option<OpeningName> {
        let game = moment.replay.sheet.game;
        let read = |_: &_, sheet: Scoresheet| Ok(opening_names::name_of(&sheet));
        let (_, name) = self.0.latest(backend, first_turns(moment)?, read).filter(|(asked, _)| asked.game == game)?;
        Some(opening_names::in_notation(game, (*name)?, moment.notation))
    }

    /// Nothing, in a game whose openings have no names.
    pub fn show(&mut self, ui: &mut Ui, moment: Moment<'_>, backend: &Backend) {
        if moment.replay.sheet.game.opening_tag().is_none() {
            return;
        }
        let palette = theme::palette(ui);
        let parts = match self.name(moment, backend) {
            Some(OpeningName { code, name }) => vec![(format!("{code} "), palette.accent), (name.into(), palette.text)],
            None if moment.reached() == 0 => vec![(say!("arena-opening-start").into(), palette.muted)],
            None => vec![(say!("arena-opening-unnamed").into(), palette.muted)],
        };
        let mut text = LayoutJob::default();
        for (part, colour) in parts {
            RichText::new(part).small().color(colour).append_to(
                &mut text,
                ui.style(),
                FontSelection::Default,
                Align::Min,
            );
        }
        ui.scope(|ui| {
            ui.set_min_height((ROWS * ui.text_style_height(&TextStyle::Small)).ceil() + 2.0);
            ui.add(Label::new(text).wrap().selectable(true));
        });
    }
}
