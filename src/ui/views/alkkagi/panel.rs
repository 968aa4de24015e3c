//! The analysis panel beside the board.

use eframe::egui::{RichText, Ui};
use egui_plot::{AxisHints, Plot, PlotUi};

use super::editor::Draft;
use super::{AlkkagiView, Rest, board_of};
use crate::ui::theme::SMALL_PLOT_HEIGHT;
use crate::ui::views::{Intent, Moment};
use crate::ui::widgets;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Shots,
    Review,
    Edit,
    Physics,
}

const PAGES: [(Page, &str); 4] =
    [(Page::Shots, "Shots"), (Page::Review, "Review"), (Page::Edit, "Edit"), (Page::Physics, "Physics")];

impl AlkkagiView {
    pub(super) fn panel(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (page, title) in PAGES {
                ui.selectable_value(&mut self.page, page, title);
            }
        });
        match self.page {
            Page::Review => self.review.show(ui, moment),
            Page::Physics => self.physics_page(ui, moment),
            Page::Shots | Page::Edit if !is_still(moment) => {
                ui.weak("This works on a position at rest.");
                widgets::primary_button(ui, "Stop before this shot").clicked().then(|| stop_before_shot(moment))
            }
            Page::Shots => self.shots_page(ui, moment),
            Page::Edit => self.edit_page(ui, moment),
        }
    }

    fn shots_page(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let Some(rest) = Rest::at(moment) else {
            ui.weak("The game is over here. Step back to try another shot.");
            return None;
        };
        self.map.follow(ui.ctx(), Some(rest));
        let listed = self.map.list(ui, rest);
        ui.separator();
        let set = self.sling.form(ui, rest, &mut self.map.chosen);
        self.picked = [listed, set].into_iter().flatten().max_by_key(|pick| matches!(pick, super::Pick::Play(_)));
        None
    }

    fn edit_page(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let position = board_of(moment.position());
        let mut draft = self.draft.take().filter(|draft| draft.is_of(position)).unwrap_or_else(|| Draft::of(position));
        let intent = draft.form(ui);
        if intent.is_some() {
            self.page = Page::Shots;
        } else if !ui.button("Undo the changes").clicked() {
            self.draft = Some(draft);
        }
        self.is_editing = true;
        intent
    }

    fn physics_page(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.camera.controls(ui);
        let Some((turn, instant)) = self.instant(moment) else {
            ui.weak("No shot has been played yet.");
            return None;
        };
        instant.show(ui, &board_of(moment.replay.position(turn)).stones)
    }
}

/// Whether the stones lie still and will stay so.
pub fn is_still(moment: Moment<'_>) -> bool {
    (moment.is_resting || moment.person_to_move) && moment.reached() == moment.turns_shown()
}

pub fn stop_before_shot(moment: Moment<'_>) -> Intent {
    Intent::Seek(moment.reached() as f64)
}

/// A titled plot that shows at least these two corners. Returns the x that was clicked.
pub fn small_plot<'a>(
    ui: &mut Ui,
    title: &str,
    [low, high]: [[f64; 2]; 2],
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Option<f64> {
    ui.label(RichText::new(title).small().weak());
    let plot = Plot::new(title).height(SMALL_PLOT_HEIGHT).show_grid(false).y_axis_min_width(22.0);
    let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    let plot = plot.include_x(low[0]).include_x(high[0]).include_y(low[1]).include_y(high[1]);
    let plot = plot.custom_x_axes(vec![AxisHints::new_x().label_spacing(24.0..=30.0)]);
    let mut clicked = None;
    ui.name_inputs(title, |ui| {
        let shown = plot.show(ui, draw);
        let pointer = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked());
        clicked = pointer.map(|pointer| shown.transform.value_from_position(pointer).x);
    });
    clicked
}
