//! A bot's files in the editor, with a tab for each, and why they did not build.

use std::collections::HashMap;

use eframe::egui::{self, Id, RichText, Ui};

use crate::players::script::{BuildError, Frame, SourceFile};
use crate::ui::code_editor::CodeEditor;
use crate::ui::widgets::{self, Edge};
use crate::ui::{theme, wording};

/// A line of a bot's source. Without a file, it is in the first.
#[derive(Clone, PartialEq)]
pub struct Place {
    pub file: Option<String>,
    pub line: u32,
}

/// Something that went wrong, with the places that led to it from the innermost.
pub struct Problem {
    pub message: String,
    pub places: Vec<(String, Place)>,
}

#[derive(Default)]
pub struct SourcePane {
    /// The name of the file on show.
    shown: Option<String>,
    editors: HashMap<String, CodeEditor>,
    wanted: Option<Place>,
    /// Of the last save.
    pub build_error: Option<BuildError>,
}

fn index_of(name: Option<&String>, files: &[SourceFile]) -> Option<usize> {
    name.map_or(Some(0), |name| files.iter().position(|file| file.name == *name))
}

impl Place {
    /// Each call of a stack with its label, or else the one line that is known.
    pub fn of_stack(stack: &[Frame], otherwise: Option<Place>) -> Vec<(String, Place)> {
        let calls = stack.iter().map(|call| (call.to_string(), Place { file: call.file.clone(), line: call.line }));
        let lone = otherwise.filter(|_| stack.is_empty()).map(|place| {
            (Frame { function: String::new(), file: place.file.clone(), line: place.line }.to_string(), place)
        });
        calls.chain(lone).collect()
    }
}

impl Problem {
    fn of_build(error: &BuildError) -> Problem {
        let place = Place { file: Some(error.file.clone()), line: error.line.unwrap_or(1) };
        Problem { message: say!("bots-not-built", cause = error.cause), places: Place::of_stack(&[], Some(place)) }
    }

    /// Returns the place that was clicked.
    fn show(&self, ui: &mut Ui) -> Option<Place> {
        let palette = theme::palette(ui);
        let frame = egui::Frame::new().fill(palette.bad.gamma_multiply(0.12)).corner_radius(6).inner_margin(8);
        let lines = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(
                egui::Label::new(RichText::new(wording::sentence(&self.message)).color(palette.bad)).selectable(true),
            );
            let links = self.places.iter().filter(|(label, _)| ui.link(RichText::new(label).monospace()).clicked());
            links.fold(None, |_, (_, place)| Some(place.clone()))
        };
        let area = egui::ScrollArea::vertical().id_salt(&self.message).min_scrolled_height(0.0).auto_shrink(false);
        frame.show(ui, |ui| area.show(ui, lines).inner).inner
    }
}

impl SourcePane {
    pub fn go_to(&mut self, place: Place) {
        self.wanted = Some(place);
    }

    /// Returns the file that the user changed, by its index, and its new text.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        files: &[SourceFile],
        is_editable: bool,
        faults: &[Place],
        crash: Option<&Problem>,
    ) -> Option<(usize, &str)> {
        let unbuilt = self.build_error.as_ref().map(Problem::of_build);
        let mut faults = faults.to_vec();
        if let Some(problem) = unbuilt.as_ref().or(crash) {
            let height = (58.0 + 19.0 * problem.places.len() as f32).min(ui.available_height() / 3.0);
            let clicked = widgets::strip(ui, "problem", Edge::Bottom, height, |ui| problem.show(ui));
            self.wanted = clicked.or(self.wanted.take());
            faults.extend(unbuilt.iter().flat_map(|problem| &problem.places).map(|(_, place)| place.clone()));
        }
        let wanted = self.wanted.take().and_then(|place| Some((index_of(place.file.as_ref(), files)?, place.line)));
        let mut index = wanted.map(|(index, _)| index).or(index_of(self.shown.as_ref(), files)).unwrap_or(0);
        let faults_in = |index: usize| {
            let here = faults.iter().filter(|place| index_of(place.file.as_ref(), files) == Some(index));
            here.map(|place| place.line).collect::<Vec<u32>>()
        };
        if files.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(2.0, 2.0);
                for (tab, file) in files.iter().enumerate() {
                    let name = RichText::new(&file.name).monospace();
                    let name = if faults_in(tab).is_empty() { name } else { name.color(theme::palette(ui).bad) };
                    ui.selectable_value(&mut index, tab, name);
                }
            });
        }
        let file = files.get(index)?;
        self.shown = Some(file.name.clone());
        let editor = self.editors.entry(file.name.clone()).or_insert_with(|| CodeEditor::new(&file.name, &file.text));
        editor.follow(&file.text);
        wanted.inspect(|&(_, line)| editor.go_to_line(line));
        Some((index, editor.show(ui, Id::unique("source"), is_editable, &faults_in(index))?))
    }
}
