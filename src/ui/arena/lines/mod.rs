//! Endless analysis of the position on show.

mod analysis;
mod judge_choice;
mod rows;

use eframe::egui::{Key, Modifiers, RichText, Ui};

use crate::analysis::judge::Opinion;
use crate::store::BotId;
use crate::ui::views::{Intent, Moment};
use crate::ui::{Shell, theme, widgets, wording};
use analysis::{Analysis, Findings, Settings};
pub use judge_choice::choose_judge;
use rows::{Rows, Step};

const MOST_LINES: usize = 5;
const COUNT_WIDTH: f32 = 88.0;

/// The lines stay as they were while one of them is on the board, so that the user can read on.
struct Entered {
    rows: Rows,
    line: usize,
}

pub struct LinesPanel {
    is_on: bool,
    judge: Option<BotId>,
    count: usize,
    analysis: Option<Analysis>,
    /// With the place that they are of.
    rows: Option<((u64, usize), Rows)>,
    entered: Option<Entered>,
}

impl Default for LinesPanel {
    fn default() -> Self {
        LinesPanel { is_on: false, judge: None, count: 3, analysis: None, rows: None, entered: None }
    }
}

fn status(findings: &Findings) -> String {
    match (findings.opinion.depth, findings.is_finished) {
        _ if findings.trouble.is_some() => say!("arena-analysis-stopped").into(),
        (Some(depth), false) => say!("arena-analysis-depth", depth),
        (Some(depth), true) => say!("arena-analysis-depth-done", depth),
        (None, false) => say!("arena-thinking").into(),
        (None, true) => say!("arena-analysis-done").into(),
    }
}

impl Entered {
    /// How many moves of the line are on the board. `None` if the board has left it.
    fn played(&self, moment: Moment<'_>) -> Option<usize> {
        let turns = moment.replay.sheet.turns.get(self.rows.from..moment.reached())?;
        let actions = self.rows.opinion.lines[self.line].actions.get(..turns.len())?;
        let is_followed = turns.iter().map(|turn| &turn.action).eq(actions);
        (is_followed && moment.replay.position(self.rows.from).text() == self.rows.position).then_some(turns.len())
    }
}

impl LinesPanel {
    /// Of the position on show, while the panel is drawn.
    pub fn opinion(&self, moment: Moment<'_>) -> Option<&Opinion> {
        let findings = self.analysis.as_ref().filter(|analysis| analysis.is_drawn())?.findings(moment)?;
        Some(&findings.opinion).filter(|opinion| !opinion.lines.is_empty())
    }

    pub fn show(&mut self, ui: &mut Ui, moment: Moment<'_>, shell: &mut Shell<'_>) -> Option<Intent> {
        self.read_key(ui);
        self.show_controls(ui, moment, shell);
        if !self.is_on {
            self.analysis = None;
            self.entered = None;
            ui.weak(say!("arena-analysis-off"));
            return None;
        }
        self.keep_up(ui, moment, shell);
        self.show_lines(ui, moment)
    }

    fn read_key(&mut self, ui: &Ui) {
        let is_free = ui.memory(|memory| memory.focused().is_none());
        if is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::L)) {
            // The key that brings the panel back must not switch it off.
            self.is_on = !self.analysis.as_ref().is_some_and(Analysis::is_drawn);
        }
    }

    fn show_controls(&mut self, ui: &mut Ui, moment: Moment<'_>, shell: &Shell<'_>) {
        let status = |ui: &mut Ui, panel: &mut LinesPanel| {
            let findings = panel.analysis.as_ref().and_then(|analysis| analysis.findings(moment));
            ui.weak(findings.filter(|_| panel.is_on).map(status).unwrap_or_default());
        };
        widgets::split_row(ui, self, status, |ui, panel| {
            ui.checkbox(&mut panel.is_on, say!("arena-analysis-switch"))
                .on_hover_text(say!("arena-analysis-switch-hint"));
        });
        let count = |ui: &mut Ui, panel: &mut LinesPanel| {
            let name = |&count: &usize| say!("arena-analysis-line-count", count);
            widgets::choose(
                ui,
                say!("arena-analysis-number-of-lines"),
                COUNT_WIDTH,
                &mut panel.count,
                1..=MOST_LINES,
                name,
            );
        };
        widgets::split_row(ui, self, count, |ui, panel| {
            choose_judge(ui, moment.replay.sheet.game, &mut panel.judge, shell);
        });
    }

    fn keep_up(&mut self, ui: &Ui, moment: Moment<'_>, shell: &Shell<'_>) {
        let judge = shell.bots.iter().find(|bot| Some(bot.id) == self.judge).map(|bot| (bot.id, bot.version));
        let settings = Settings { judge, lines: self.count };
        if self.analysis.take_if(|analysis| analysis.settings != settings).is_some() {
            self.entered = None;
        }
        let analysis = self.analysis.get_or_insert_with(|| Analysis::new(settings, ui.ctx()));
        let before = analysis.findings(moment).map(status);
        analysis.keep_up(moment, shell.backend);
        let Some(findings) = analysis.findings(moment) else { return };
        // The status has been drawn already.
        if before != Some(status(findings)) {
            ui.ctx().request_repaint();
        }
        let is_current = |(place, rows): &((u64, usize), Rows)| {
            *place == moment.place() && rows.is_worded_for(moment.notation) && rows.opinion == findings.opinion
        };
        if !self.rows.as_ref().is_some_and(is_current) {
            let rows = Rows::new(&findings.opinion, moment.replay, moment.reached(), moment.notation);
            self.rows = Some((moment.place(), rows));
        }
    }

    fn show_lines(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let replay = moment.replay;
        self.entered.take_if(|entered| entered.played(moment).is_none());
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(entered) = &mut self.entered
            && let Some(played @ 1..) = entered.played(moment)
        {
            if !entered.rows.is_worded_for(moment.notation) {
                entered.rows = Rows::new(&entered.rows.opinion, replay, entered.rows.from, moment.notation);
            }
            let rows = entered.rows.clone();
            let clicked = rows.show(ui, replay, Some((entered.line, played)));
            self.show_way_out(ui);
            return self.enter(rows, clicked?);
        }
        if let Some(why) = &self.analysis.as_ref()?.findings(moment)?.trouble {
            ui.colored_label(theme::palette(ui).bad, wording::sentence(why));
            return None;
        }
        if let Some(ending) = moment.position().ending() {
            ui.separator();
            ui.label(say!("arena-analysis-game-over", cause = ending.cause));
            return None;
        }
        let (_, rows) = self.rows.as_ref().filter(|(_, rows)| !rows.opinion.lines.is_empty())?;
        let clicked = rows.show(ui, replay, None);
        rows::show_legend(ui, replay);
        clicked.map(|step| (rows.clone(), step)).and_then(|(rows, step)| self.enter(rows, step))
    }

    fn show_way_out(&mut self, ui: &mut Ui) {
        ui.separator();
        let note = say!("arena-analysis-earlier-lines");
        ui.label(RichText::new(note).small().weak());
        if ui.button(say!("arena-analysis-lines-from-here")).clicked() {
            self.entered = None;
        }
    }

    fn enter(&mut self, rows: Rows, (line, shown): Step) -> Option<Intent> {
        let intent = Intent::Line { from: rows.from, actions: rows.opinion.lines.get(line)?.actions.clone(), shown };
        self.entered = Some(Entered { rows, line });
        Some(intent)
    }
}
