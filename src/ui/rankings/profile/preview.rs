//! The board of one worst turn, with what was played and what was better.

use eframe::egui::{Ui, UiBuilder, Vec2};

use super::{Sheet, section};
use crate::store::{GameId, Store};
use crate::ui::arena::Replay;
use crate::ui::backend::{Backend, Query};
use crate::ui::views::{self, Comparison, GameView, Moment};

#[derive(Default)]
pub struct Preview {
    /// The place in the list of the turn that was last pointed at or had the focus.
    pub chosen: usize,
    replay: Query<GameId, Option<Replay>>,
    view: Option<Box<dyn GameView>>,
}

fn read(store: &Store, game: GameId) -> crate::store::Result<Option<Replay>> {
    Ok(Replay::new(game, store.game(game)?.1.sheet).ok())
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, sheet: &Sheet<'_>, backend: &Backend) {
        let Some(worst) = sheet.findings.report.sums.worst.get(self.chosen) else { return };
        let game = GameId(worst.at.game);
        section(ui, &say!("profile-on-board", number = game.number()));
        let (_, place) = ui.allocate_space(Vec2::splat(ui.available_width()));
        let replay = self.replay.get(backend, game, read);
        let Some(replay) = replay.as_deref().and_then(Option::as_ref) else { return };
        let view = self.view.get_or_insert_with(|| views::for_audience(replay.sheet.game));
        let better = worst.mistake.better.actions.first().cloned();
        view.show_comparison(
            worst.mistake.played.actions.first().map(|played| Comparison { played: played.clone(), better }),
        );
        let moment = Moment { is_resting: true, ..Moment::at(replay, worst.at.turn as f64) };
        view.board(&mut ui.new_child(UiBuilder::new().max_rect(place)), moment);
    }
}
