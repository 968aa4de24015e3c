//! What the check of the newest version found. A finding leads to its line, and a trial game to the board.

use eframe::egui::{self, RichText, Ui};

use super::{Rerun, Subject};
use crate::analysis::check::{Finding, Observation, Severity, TrialRole};
use crate::desk::workbench::TrialGame;
use crate::store::Bot;
use crate::ui::bots::{Library, Place, show_message};
use crate::ui::{Command, Shell, theme};

const MARK_WIDTH: f32 = 64.0;

fn role_in(observation: &Observation) -> Option<&TrialRole> {
    match observation {
        Observation::PlayedTrial { role, .. } | Observation::ForfeitedTrial { role, .. } => Some(role),
        Observation::WhileSlowed { fault, .. } => role_in(fault),
        _ => None,
    }
}

pub(super) fn show(ui: &mut Ui, bot: &Bot, subject: &mut Subject, library: &mut Library, shell: &mut Shell<'_>) {
    if library.checking.contains(&bot.id) {
        ui.weak(say!("workbench-checking"));
        return;
    }
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut findings = Vec::from_iter(bot.report.iter().flat_map(|report| &report.findings));
        findings.sort_by_key(|finding| finding.severity);
        if findings.is_empty() {
            ui.weak(say!("workbench-not-checked"));
        }
        for finding in findings {
            ui.horizontal_top(|ui| {
                show_severity(ui, finding.severity);
                ui.vertical(|ui| show_finding(ui, finding, subject, library, shell));
            });
        }
        if ui.button(say!("workbench-check-now")).clicked() {
            shell.ask(Command::CheckBot(bot.id));
        }
    });
}

fn show_severity(ui: &mut Ui, severity: Severity) {
    let palette = theme::palette(ui);
    let (mark, colour) = match severity {
        Severity::Fault => (say!("workbench-fault"), palette.bad),
        Severity::Warning => (say!("workbench-warning"), palette.warning),
        Severity::Passed => (say!("workbench-passed"), palette.good),
    };
    ui.vertical(|ui| {
        ui.set_width(MARK_WIDTH);
        ui.colored_label(colour, mark);
    });
}

fn show_finding(ui: &mut Ui, finding: &Finding, subject: &mut Subject, library: &mut Library, shell: &Shell<'_>) {
    ui.spacing_mut().item_spacing.y = 1.0;
    show_message(ui, &finding.message.to_string());
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = theme::GAP;
        let place = finding.line.map(|line| Place { file: finding.file.clone(), line });
        for (label, place) in Place::of_stack(&finding.stack, place) {
            if ui.link(RichText::new(label).monospace()).clicked() {
                library.source_pane(subject.bot).go_to(place);
                ui.ctx().request_repaint();
            }
        }
        if let Some(choice) = role_in(&finding.message).and_then(|role| TrialGame::of_check(role, shell.bots))
            && ui.link(RichText::new(say!("workbench-watch-game")).small()).clicked()
        {
            subject.choice = choice;
            subject.rerun = Rerun::Play;
            subject.is_rerun_due = true;
            ui.ctx().request_repaint();
        }
    });
}
