//! An engine's own options, each as the widget that fits it.

use std::collections::BTreeMap;

use eframe::egui::{self, DragValue, RichText, Ui};

use crate::protocols::{EngineOption, OptionKind};
use crate::ui::{theme, widgets};

const FIELD_WIDTH: f32 = 170.0;

/// `offered` is empty until the engine has been tried. What was chosen before is listed all the same.
pub fn show(ui: &mut Ui, offered: &[EngineOption], chosen: &mut BTreeMap<String, String>) {
    let is_offered = |name: &&String| offered.iter().any(|option| option.name.eq_ignore_ascii_case(name));
    let as_text = |name: &String| EngineOption { name: name.clone(), kind: OptionKind::Text, default: String::new() };
    let others: Vec<EngineOption> = chosen.keys().filter(|name| !is_offered(name)).map(as_text).collect();
    // A button is an action, which a saved engine cannot hold.
    for (index, option) in offered.iter().chain(&others).filter(|option| option.kind != OptionKind::Button).enumerate()
    {
        ui.push_id(index, |ui| show_option(ui, option, chosen));
    }
}

fn show_option(ui: &mut Ui, option: &EngineOption, chosen: &mut BTreeMap<String, String>) {
    let key = chosen.keys().find(|name| name.eq_ignore_ascii_case(&option.name)).unwrap_or(&option.name).clone();
    let is_set = chosen.contains_key(&key);
    let mut value = chosen.get(&key).unwrap_or(&option.default).clone();
    let mut is_changed = false;
    ui.horizontal(|ui| {
        let width = (ui.available_width() - FIELD_WIDTH - 90.0).clamp(80.0, 220.0);
        let colour = if is_set { theme::palette(ui).accent } else { theme::palette(ui).muted };
        let name = ui.allocate_ui(egui::vec2(width, theme::ROW_HEIGHT), |ui| {
            ui.set_min_width(width);
            widgets::cut_label(ui, RichText::new(&option.name).color(colour)).id
        });
        is_changed = ui.label_inputs_by(name.inner, |ui| show_field(ui, option, &mut value));
        if is_set
            && ui
                .button(say!("bots-option-reset"))
                .accessible_name(say!("bots-option-reset-label", option = option.name))
                .clicked()
        {
            value = option.default.clone();
            is_changed = true;
        }
    });
    if is_changed && value == option.default {
        chosen.remove(&key);
    } else if is_changed {
        chosen.insert(key, value);
    }
}

/// Returns whether the user changed it.
fn show_field(ui: &mut Ui, option: &EngineOption, value: &mut String) -> bool {
    match &option.kind {
        OptionKind::Check => {
            let mut is_on = value.eq_ignore_ascii_case("true");
            let response = ui.add(egui::Checkbox::without_text(&mut is_on)).accessible_name(&option.name);
            *value = is_on.to_string();
            response.changed()
        }
        &OptionKind::Spin { min, max } => {
            let mut number = value.parse().unwrap_or(min);
            let field = DragValue::new(&mut number).range(min..=max.max(min)).clamp_existing_to_range(false);
            let response = ui.add(field).on_hover_text(say!("bots-engine-range", least = min, most = max));
            *value = number.to_string();
            response.changed()
        }
        OptionKind::Combo(choices) => {
            widgets::choose(ui, &option.name, FIELD_WIDTH, value, choices.iter().cloned(), Clone::clone)
        }
        OptionKind::Text | OptionKind::Button => widgets::text_field(ui, &option.name, FIELD_WIDTH, value).changed(),
    }
}
