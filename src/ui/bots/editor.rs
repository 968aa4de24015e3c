//! A script's source, with line numbers and highlighting.

use std::sync::Arc;

use eframe::egui::{self, Key, Modifiers, RichText, TextBuffer, TextStyle, Ui};
use strum::VariantArray;

use super::{Library, highlight};
use crate::analysis::check::Severity;
use crate::formats::bot_source;
use crate::games::Game;
use crate::players::Program;
use crate::players::script::{Runtime, Script};
use crate::store::{Bot, Version};
use crate::ui::{Command, Shell, theme, widgets};

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub name: String,
    source: String,
    runtime: Runtime,
    /// It is dropped only once the store has it, so a failed save loses nothing.
    pub is_being_saved: bool,
}

impl Draft {
    pub fn new(name: String, script: &Script) -> Draft {
        Draft { name, source: script.source.to_string(), runtime: script.runtime, is_being_saved: false }
    }

    /// The Save button and its shortcut.
    fn offer_save(&mut self, ui: &mut Ui, enabled: bool, game: &'static dyn Game, shell: &mut Shell<'_>) {
        let button = ui.add_enabled_ui(enabled, |ui| widgets::primary_button(ui, "Save")).inner;
        if button.on_hover_text("Ctrl+S").clicked()
            || (enabled && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)))
        {
            self.is_being_saved = true;
            let script = Script { source: bot_source::from_paste(&self.source).into(), runtime: self.runtime };
            shell.ask(Command::SaveBot { game, name: self.name.clone(), program: Program::Script(script) });
        }
    }

    fn choose_runtime(&mut self, ui: &mut Ui) {
        let name = |runtime: &Runtime| format!("Runtime: {runtime}");
        widgets::choose(ui, "Runtime", 136.0, &mut self.runtime, Runtime::VARIANTS.iter().copied(), name);
    }
}

impl Library {
    pub(super) fn show_new(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let (game, mut discarded) = (self.game, false);
        let Some(draft) = self.drafts.get_mut(&None) else { return };
        let taken = super::is_taken(&draft.name, game, shell.bots) && !draft.is_being_saved;
        let tools = |ui: &mut Ui, draft: &mut Draft| {
            draft.offer_save(ui, !taken, game, shell);
            discarded = ui.button("Discard").clicked();
            draft.choose_runtime(ui);
        };
        widgets::split_row(ui, draft, tools, |ui, draft| {
            drop(widgets::text_field(ui, "Bot name", ui.available_width(), &mut draft.name))
        });
        if taken {
            ui.colored_label(
                theme::palette(ui).warning,
                "The library has a bot of this name. Choose another, or edit that one.",
            );
        }
        show_source(ui, "new", &mut draft.source, &[]);
        if discarded {
            self.drafts.remove(&None);
        }
    }

    pub(super) fn show_stored(&mut self, ui: &mut Ui, bot: &Bot, version: &Version, shell: &mut Shell<'_>) {
        let Some(script) = version.program.script() else { return };
        let (key, stored) = (Some(bot.id), Draft::new(bot.name.clone(), script));
        let is_newest = self.older_version.is_none_or(|number| number == bot.version);
        let mut draft = self.drafts.get(&key).filter(|_| is_newest).unwrap_or(&stored).clone();
        let (is_edited, mut copied) = (draft != stored, false);
        let tools = |ui: &mut Ui, draft: &mut Draft| {
            if bot.house {
                copied = widgets::primary_button(ui, "Edit a copy").clicked();
            } else if is_newest {
                draft.offer_save(ui, is_edited, bot.game, shell);
                if is_edited && ui.button("Revert").clicked() {
                    *draft = stored.clone();
                }
                draft.choose_runtime(ui);
            } else if widgets::primary_button(ui, "Restore this version").clicked() {
                shell.ask(Command::SaveBot {
                    game: bot.game,
                    name: bot.name.clone(),
                    program: version.program.clone(),
                });
            }
        };
        widgets::split_row(ui, &mut draft, tools, |ui, _| {
            drop(widgets::cut_label(ui, RichText::new(&bot.name).heading()))
        });
        let findings = version.report.iter().flat_map(|report| &report.findings).filter(|_| !is_edited);
        let faults: Vec<u32> =
            findings.filter(|finding| finding.severity == Severity::Fault).filter_map(|finding| finding.line).collect();
        if bot.house || !is_newest {
            show_source(ui, bot.id, &mut &*script.source, &faults);
        } else {
            show_source(ui, bot.id, &mut draft.source, &faults);
            if draft == stored {
                self.drafts.remove(&key);
            } else {
                self.drafts.insert(key, draft);
            }
        }
        if copied {
            self.begin_draft(&format!("My {}", bot.name), script.clone(), shell.bots);
        }
    }
}

fn show_source(ui: &mut Ui, id: impl std::hash::Hash + std::fmt::Debug, source: &mut dyn TextBuffer, faults: &[u32]) {
    const GUTTER: f32 = 40.0;
    let (palette, font) = (theme::palette(ui), TextStyle::Monospace.resolve(ui.style()));
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| -> Arc<egui::Galley> {
        let mut job = highlight::javascript(text.as_str(), &font, palette);
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    egui::Frame::new().fill(palette.sunken).corner_radius(6).inner_margin(6).show(ui, |ui| {
        let size = ui.available_size() - egui::vec2(GUTTER + 24.0, 16.0);
        egui::ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space(GUTTER);
                let editor = egui::TextEdit::multiline(source).code_editor().frame(egui::Frame::NONE).min_size(size);
                let shown = ui.name_inputs("Source", |ui| editor.desired_width(size.x).layouter(&mut lay_out).show(ui));
                for (number, rows) in (1..).zip(shown.galley.rows.split_inclusive(|row| row.ends_with_newline)) {
                    let line = rows[0].rect().union(rows[rows.len() - 1].rect()).translate(shown.galley_pos.to_vec2());
                    if !ui.clip_rect().y_range().intersects(line.y_range()) {
                        continue;
                    }
                    let colour = if faults.contains(&number) { palette.bad } else { palette.muted.gamma_multiply(0.7) };
                    if faults.contains(&number) {
                        let band = egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), line.y_range());
                        ui.painter().rect_filled(band, 0, palette.bad.gamma_multiply(0.15));
                    }
                    ui.painter().text(
                        line.left_top() - egui::vec2(12.0, 0.0),
                        egui::Align2::RIGHT_TOP,
                        number,
                        font.clone(),
                        colour,
                    );
                }
            });
        });
    });
}
