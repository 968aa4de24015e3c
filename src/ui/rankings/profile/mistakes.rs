//! What the reviews found: the worst turns, the phases, the mistakes that recur, and how games were lost.

use eframe::egui::text::LayoutJob;
use eframe::egui::{self, Align, Color32, FontSelection, Rect, RichText, Ui, vec2};
use strum::VariantArray;

use super::{Sheet, section};
use crate::analysis::review::Phase;
use crate::analysis::review::sums::Occurrence;
use crate::store::{GameId, Outcome, Search};
use crate::ui::arena::commands::{ArenaCommand, Listing};
use crate::ui::{Command, Shell, theme, wording};

const BAR_HEIGHT: f32 = 4.0;

fn open_mistake<'a>(at: Occurrence, title: String, all: impl Iterator<Item = &'a Occurrence>) -> Command {
    let turns = all.map(|at| (GameId(at.game), at.turn)).collect();
    let listing = Listing::Mistakes { title, turns };
    Command::Arena(ArenaCommand::Open { game: GameId(at.game), mistake: Some(at.turn), listing })
}

/// `chosen` becomes the place of a turn that is pointed at or has the focus.
pub fn show_worst(ui: &mut Ui, sheet: &Sheet<'_>, chosen: &mut usize, shell: &mut Shell<'_>) {
    let worst = &sheet.findings.report.sums.worst;
    section(ui, say!("profile-worst-turns"));
    let palette = theme::palette(ui);
    for (index, (turn, sentence)) in worst.iter().zip(&sheet.findings.sentences).enumerate() {
        let Occurrence { game, grade, loss, .. } = turn.at;
        let place = say!("profile-game-against", number = GameId(game).number(), opponent = turn.opponent);
        let mut text = LayoutJob::default();
        for part in [
            RichText::new(format!("{} {}", grade.mark(), grade.title())).color(theme::grade(ui, grade)),
            RichText::new(format!("  {place}\n")).color(palette.muted),
            RichText::new(sentence.in_notation(sheet.notation)).color(palette.text),
        ] {
            part.append_to(&mut text, ui.style(), FontSelection::Default, Align::Min);
        }
        let cost = RichText::new(format!("−{}", sheet.unit().amount(loss))).color(palette.muted);
        let button = egui::Button::new(text).right_text(cost).wrap().min_size(vec2(ui.available_width(), 0.0));
        let response = ui.add(button);
        if response.hovered() || response.has_focus() {
            *chosen = index;
        }
        if response.clicked() {
            let title = say!("profile-worst-turns-of", name = sheet.name());
            shell.ask(open_mistake(turn.at, title, worst.iter().map(|turn| &turn.at)));
        }
    }
}

/// Under the row that was drawn last.
fn bar(ui: &mut Ui, share: f32, colour: Color32) {
    let (space, _) = ui.allocate_exact_size(vec2(ui.available_width(), BAR_HEIGHT), egui::Sense::hover());
    let track = space.translate(vec2(0.0, -BAR_HEIGHT));
    ui.painter().rect_filled(track, 2, theme::palette(ui).raised);
    ui.painter().rect_filled(Rect::from_min_size(track.min, vec2(track.width() * share, BAR_HEIGHT)), 2, colour);
}

/// Its text is flush with the bar under it.
fn row(ui: &mut Ui, title: &str, amount: String) -> egui::Response {
    let button = egui::Button::selectable(false, title).right_text(RichText::new(amount).weak());
    let shown = ui.scope(|ui| {
        ui.spacing_mut().button_padding.x = 0.0;
        ui.add(button.min_size(vec2(ui.available_width(), theme::ROW_HEIGHT)))
    });
    shown.inner
}

pub fn show_phases(ui: &mut Ui, sheet: &Sheet<'_>) {
    let sums = &sheet.findings.report.sums;
    if sums.by_phase.iter().all(|phase| phase.turns == 0) {
        return;
    }
    section(ui, sheet.unit().heading());
    let palette = theme::palette(ui);
    let most = sums.by_phase.iter().map(|phase| phase.loss_per_turn()).fold(f32::EPSILON, f32::max);
    for &phase in Phase::VARIANTS {
        let sum = sums.phase(phase);
        let loss = sum.loss_per_turn();
        let amount = if sum.turns == 0 { say!("profile-no-turns").into() } else { sheet.unit().mean(loss) };
        ui.horizontal(|ui| {
            ui.label(phase.title());
            ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| ui.weak(amount));
        });
        bar(ui, loss / most, if loss == most { palette.accent } else { palette.muted });
    }
}

pub fn show_recurring(ui: &mut Ui, sheet: &Sheet<'_>, shell: &mut Shell<'_>) {
    let recurring = &sheet.findings.report.sums.recurring;
    let Some(costliest) = recurring.first() else { return };
    section(ui, say!("profile-mistakes"));
    let palette = theme::palette(ui);
    for kind in recurring {
        let title = kind.kind.title();
        let times = say!("profile-times", count = kind.occurrences.len());
        let response = row(ui, title, times).on_hover_text(say!("profile-mistakes-hint"));
        if let Some(&worst) = kind.occurrences.first().filter(|_| response.clicked()) {
            let title = say!("profile-mistakes-of-kind", name = sheet.name(), kind = title);
            shell.ask(open_mistake(worst, title, kind.occurrences.iter()));
        }
        let colour = if kind.kind == costliest.kind { palette.accent } else { palette.muted };
        bar(ui, kind.loss / costliest.loss.max(f32::EPSILON), colour);
    }
}

pub fn show_losses(ui: &mut Ui, sheet: &Sheet<'_>, shell: &mut Shell<'_>) {
    let losses = &sheet.findings.report.losses;
    section(ui, say!("profile-how-it-lost"));
    let Some(commonest) = losses.first() else {
        ui.weak(say!("profile-no-losses"));
        return;
    };
    let palette = theme::palette(ui);
    for lost in losses {
        let reason = lost.reason.title();
        let is_forfeit = lost.reason.is_forfeit();
        let title = if is_forfeit { say!("profile-forfeit", reason) } else { wording::sentence(reason) };
        let games = say!("count-games", count = lost.count);
        if row(ui, &title, games).on_hover_text(say!("profile-losses-hint")).clicked() {
            let search = Search {
                league: Some(sheet.subject.league),
                player: sheet.name().into(),
                outcome: Some(Outcome::Lost),
                reason: Some(lost.reason),
                ..Search::default()
            };
            let listing = Listing::Search(search);
            shell.ask(Command::Arena(ArenaCommand::Open { game: lost.example, mistake: None, listing }));
        }
        bar(ui, lost.count as f32 / commonest.count as f32, if is_forfeit { palette.bad } else { palette.muted });
    }
}
