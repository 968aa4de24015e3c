//! A script's source, with line numbers and highlighting.

use std::sync::Arc;

use eframe::egui::{self, Key, Modifiers, RichText, TextBuffer, TextStyle, Ui};
use strum::VariantArray;

use super::draft::Draft;
use super::{Library, highlight};
use crate::analysis::check::Severity;
use crate::formats::bot_source;
use crate::players::Program;
use crate::players::script::Runtime;
use crate::store::{Bot, Version};
use crate::ui::{Command, Shell, theme, widgets};

impl Draft {
    /// The Save button and its shortcut. Returns whether it was used.
    fn offer_save(&mut self, ui: &mut Ui, enabled: bool, shell: &mut Shell<'_>) -> bool {
        let button = ui.add_enabled_ui(enabled, |ui| widgets::primary_button(ui, "Save")).inner;
        let is_asked = button.on_hover_text("Ctrl+S").clicked()
            || (enabled && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)));
        if is_asked {
            self.source = bot_source::from_paste(&self.source);
            let program = Program::Script(self.script());
            shell.ask(Command::SaveBot { game: self.game, name: self.name.clone(), program });
        }
        is_asked
    }

    fn choose_runtime(&mut self, ui: &mut Ui) {
        let name = |runtime: &Runtime| runtime.title().to_owned();
        widgets::choose(ui, "Runtime", 136.0, &mut self.runtime, Runtime::VARIANTS.iter().copied(), name);
    }
}

impl Library {
    pub(super) fn show_new(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let game = self.game;
        let mut discarded = false;
        let Some(draft) = self.new_draft() else { return };
        draft.game = game;
        let taken = super::is_taken(&draft.name, game, shell.bots);
        let tools = |ui: &mut Ui, draft: &mut Draft| {
            if draft.offer_save(ui, !taken, shell) {
                draft.saved_as = Some(draft.name.clone());
            }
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
        show_source(ui, &draft.key, &mut draft.source, &[]);
        if discarded {
            let key = self.new_on_show.take();
            self.drafts.retain(|draft| Some(&draft.key) != key.as_ref());
        }
    }

    pub(super) fn show_stored(&mut self, ui: &mut Ui, bot: &Bot, version: &Version, shell: &mut Shell<'_>) {
        let Some(script) = version.program.script() else { return };
        let is_newest = self.older_version.is_none_or(|number| number == bot.version);
        let place = self.drafts.iter().position(|draft| draft.bot == Some(bot.id)).filter(|_| is_newest);
        let mut draft = place.map_or_else(|| Draft::of(bot, script), |place| self.drafts.remove(place));
        // The bot may have been renamed, and a save goes by the name.
        draft.name.clone_from(&bot.name);
        let is_edited = draft.differs_from(script);
        let mut copied = false;
        let tools = |ui: &mut Ui, draft: &mut Draft| {
            if bot.house {
                copied = widgets::primary_button(ui, "Edit a copy").clicked();
            } else if is_newest {
                draft.offer_save(ui, is_edited, shell);
                if is_edited && ui.button("Revert").clicked() {
                    *draft = Draft::of(bot, script);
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
            if draft.differs_from(script) {
                self.drafts.insert(place.unwrap_or(self.drafts.len()), draft);
            }
        }
        if copied {
            self.begin_draft(&format!("My {}", bot.name), script.clone(), shell.bots);
        }
    }
}

fn show_source(ui: &mut Ui, id: impl std::hash::Hash + std::fmt::Debug, source: &mut dyn TextBuffer, faults: &[u32]) {
    const GUTTER: f32 = 40.0;
    let palette = theme::palette(ui);
    let font = TextStyle::Monospace.resolve(ui.style());
    let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| -> Arc<egui::Galley> {
        let mut job = highlight::javascript(text.as_str(), &font, palette);
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    egui::Frame::new().fill(palette.sunken).corner_radius(6).inner_margin(6).show(ui, |ui| {
        let size = ui.available_size() - egui::vec2(GUTTER + 24.0, 16.0);
        egui::ScrollArea::vertical().id_salt(&id).auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space(GUTTER);
                let editor = egui::TextEdit::multiline(source).code_editor().frame(egui::Frame::NONE).min_size(size);
                // Or Ctrl+Z would bring back the text of the bot that was on show before.
                let editor = editor.id_salt(&id);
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
