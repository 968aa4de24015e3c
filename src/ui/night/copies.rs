//! Entries that are copies or near copies of each other, and how they differ.

use std::collections::BTreeMap;

use eframe::egui::{self, Label, RichText, Ui};

use super::overview::Overview;
use super::upload::{Files, read_files};
use crate::analysis::copies::Likeness;
use crate::desk;
use crate::formats::diff;
use crate::store::nights::{NightEntrant, Upload, UploadId};
use crate::system::language::and_list;
use crate::ui::job::Job;
use crate::ui::widgets::diff_view::{self, Row};
use crate::ui::widgets::{self, Edge};
use crate::ui::{Shell, theme};

const LIST_WIDTHS: egui::Rangef = egui::Rangef { min: 250.0, max: 420.0 };

#[derive(Default)]
pub struct CopiesPage {
    /// Each entrant's name and upload, as the last search had them.
    searched: Vec<(String, UploadId)>,
    search: Option<Job<Vec<Likeness>>>,
    found: Vec<Likeness>,
    chosen: Option<[String; 2]>,
    comparison: Option<Comparison>,
}

struct Comparison {
    uploads: [UploadId; 2],
    reading: Job<Vec<Row>>,
    rows: Option<Vec<Row>>,
}

/// The upload that the search for copies reads.
fn compared(entrant: &NightEntrant) -> Option<&Upload> {
    entrant.playing.as_ref().or(entrant.newest.as_ref())
}

/// File against file of the same name. Where no name is shared, all of one against all of the other.
fn differences([one, other]: [Files; 2]) -> Vec<Row> {
    let shares_a_name = one.iter().any(|(name, _)| other.iter().any(|(other, _)| name == other));
    let [one, other] = [one, other].map(|files| match shares_a_name {
        true => BTreeMap::from_iter(files),
        false => BTreeMap::from([(
            say!("night-copies-all-files").into(),
            files.into_iter().map(|(_, text)| text + "\n").collect(),
        )]),
    });
    diff_view::rows(diff::between_files(one, other))
}

impl CopiesPage {
    pub fn found(&self) -> &[Likeness] {
        &self.found
    }

    /// One search at a time, and only after the entries have changed, since it unpacks them all.
    pub fn follow(&mut self, ui: &Ui, overview: &Overview, shell: &Shell<'_>) {
        if let Some(search) = &mut self.search {
            match search.take_report() {
                Some(found) => self.found = found,
                None if search.is_running => return,
                None => {}
            }
            self.search = None;
        }
        let entries = overview.entrants.iter().filter_map(|entrant| Some((&entrant.name, compared(entrant)?.id)));
        if entries.clone().eq(self.searched.iter().map(|(name, upload)| (name, *upload))) {
            return;
        }
        self.searched = entries.map(|(name, upload)| (name.clone(), upload)).collect();
        let night = overview.night.id;
        self.search = Some(Job::start(shell.backend, ui.ctx(), move |store, _, report| {
            report(desk::night::copies(store, night)?);
            Ok(())
        }));
    }

    pub fn show(&mut self, ui: &mut Ui, overview: &Overview, shell: &Shell<'_>) {
        let place = self.found.iter().position(|likeness| Some(&likeness.names) == self.chosen.as_ref());
        let Some(likeness) = self.found.get(place.unwrap_or(0)) else {
            let title = if self.search.is_some() { say!("night-copies-comparing") } else { say!("night-copies-none") };
            let advice = say!("night-copies-advice");
            widgets::empty_state(ui, title, advice, None);
            return;
        };
        self.chosen = Some(likeness.names.clone());
        let width = LIST_WIDTHS.clamp(ui.available_width() * 0.34).floor();
        widgets::strip(ui, "pairs", Edge::Left, width, |ui| show_pairs(ui, &self.found, &mut self.chosen));
        ui.add(Label::new(RichText::new(likeness.to_string()).size(theme::NAME_SIZE)).wrap());
        let upload_of = |name: &String| compared(overview.entrants.iter().find(|entrant| entrant.name == *name)?);
        let [Some(one), Some(other)] = likeness.names.each_ref().map(upload_of) else { return };
        self.comparison.take_if(|comparison| comparison.uploads != [one.id, other.id]);
        let comparison =
            self.comparison.get_or_insert_with(|| Comparison::read(ui, [one.clone(), other.clone()], shell));
        comparison.rows = comparison.reading.take_report().or(comparison.rows.take());
        match comparison.rows.as_deref() {
            None => {}
            Some([]) => _ = ui.weak(say!("night-copies-no-difference")),
            Some(rows) => {
                let [one, other] = &likeness.names;
                ui.weak(say!("night-copies-legend", one, other));
                diff_view::show(ui, rows);
            }
        }
    }
}

impl Comparison {
    fn read(ui: &Ui, [one, other]: [Upload; 2], shell: &Shell<'_>) -> Comparison {
        let uploads = [one.id, other.id];
        let reading = Job::start(shell.backend, ui.ctx(), move |store, _, report| {
            report(differences([read_files(store, &one)?, read_files(store, &other)?]));
            Ok(())
        });
        Comparison { uploads, reading, rows: None }
    }
}

fn show_pairs(ui: &mut Ui, found: &[Likeness], chosen: &mut Option<[String; 2]>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, found.len(), |ui, rows| {
        for likeness in &found[rows] {
            let share = if likeness.is_same {
                say!("night-copies-same").into()
            } else {
                say!("night-copies-share", percent = format!("{:.0}", 100.0 * likeness.share))
            };
            let note = RichText::new(share).small().color(theme::palette(ui).warning);
            let is_chosen = chosen.as_ref() == Some(&likeness.names);
            if widgets::list_row(ui, is_chosen, and_list(&likeness.names), note).clicked() {
                *chosen = Some(likeness.names.clone());
            }
        }
    });
}
