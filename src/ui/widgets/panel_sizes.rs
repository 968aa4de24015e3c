//! The sizes that the user has dragged panels to, kept from one start to the next.

use std::collections::BTreeMap;

use eframe::egui::{Context, Id};

use crate::games::to_json_text;
use crate::store::Store;
use crate::ui::Backend;

const PREFERENCE: &str = "panel sizes";

#[derive(Clone, Default)]
struct PanelSizes {
    /// By the label of each panel's handle.
    shares: BTreeMap<String, f32>,
    is_unsaved: bool,
}

fn with_sizes<T>(context: &Context, work: impl FnOnce(&mut PanelSizes) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::unique(PREFERENCE))))
}

pub fn load(context: &Context, store: &Store) {
    let kept = store.preference(PREFERENCE).ok().flatten().and_then(|text| serde_json::from_str(&text).ok());
    with_sizes(context, |sizes| sizes.shares = kept.unwrap_or_default());
}

pub(super) fn chosen(context: &Context, label: &str) -> Option<f32> {
    with_sizes(context, |sizes| sizes.shares.get(label).copied())
}

pub(super) fn choose(context: &Context, label: &str, share: f32) {
    with_sizes(context, |sizes| {
        sizes.shares.insert(label.into(), share);
        sizes.is_unsaved = true;
    });
}

/// Once the drag is over.
pub fn save(context: &Context, backend: &Backend) {
    if context.dragged_id().is_none() && with_sizes(context, |sizes| std::mem::take(&mut sizes.is_unsaved)) {
        let text = with_sizes(context, |sizes| to_json_text(&sizes.shares));
        backend.queue(move |store| Ok(store.set_preference(PREFERENCE, &text).map(|()| vec![])?));
    }
}
