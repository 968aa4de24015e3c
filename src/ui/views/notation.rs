//! The notation that the user has chosen for each game. Every screen follows it, and it outlasts the window.

use eframe::egui::{Context, Id};

use crate::games::{self, Game};
use crate::store::Store;
use crate::ui::Backend;

fn key(game: &dyn Game) -> Id {
    Id::unique(("notation", game.id()))
}

/// `None` for the usual one.
pub fn chosen(context: &Context, game: &dyn Game) -> Option<&'static str> {
    context.data(|data| data.get_temp::<Option<&'static str>>(key(game))).flatten()
}

pub(super) fn set(context: &Context, game: &dyn Game, notation: Option<&'static str>) {
    context.data_mut(|data| _ = data.insert_temp(key(game), notation));
}

pub fn load(context: &Context, store: &Store) {
    for &game in games::ALL {
        set(context, game, store.notation(game).ok().flatten());
    }
}

pub fn choose(context: &Context, backend: &Backend, game: &'static dyn Game, notation: Option<&'static str>) {
    set(context, game, notation);
    context.request_repaint();
    backend.queue(move |store| Ok(store.set_notation(game, notation).map(|()| vec![])?));
}
