//! What passed between the arena and the engines, up to the turn on show.

use eframe::egui::{self, RichText, TextStyle, Ui};

use crate::games::Side;
use crate::players::console::{ConsoleLine, Stream};
use crate::referee::{Scoresheet, printable};
use crate::ui::arena::naming::activity_title;
use crate::ui::views::Moment;
use crate::ui::{theme, widgets};

#[derive(Default)]
pub struct ConsolePane {
    only: Option<Side>,
}

/// The time, side and state, then the direction and the text.
fn columns(sheet: &Scoresheet, line: &ConsoleLine) -> (String, String) {
    let mark = match line.stream {
        Stream::Sent => '>',
        Stream::Heard => '<',
        Stream::Error => '!',
    };
    let activity = activity_title(line.activity);
    let head = format!("{:7.3} {:5} {activity:9}", line.ms / 1000.0, sheet.game.side_name(line.side));
    (head, format!("{mark} {}", printable(&line.text)))
}

impl ConsolePane {
    fn lines<'a>(&self, moment: Moment<'a>) -> Vec<&'a ConsoleLine> {
        let shown = moment.turns_shown();
        let is_reached = |line: &ConsoleLine| shown == moment.replay.turns() || (line.turn as usize) < shown.max(1);
        let is_wanted = |line: &&ConsoleLine| is_reached(line) && self.only.is_none_or(|side| side == line.side);
        moment.replay.console.iter().filter(is_wanted).collect()
    }

    /// From right to left.
    pub fn tools(&mut self, ui: &mut Ui, moment: Moment<'_>) {
        let sheet = &moment.replay.sheet;
        if ui.button(say!("button-copy")).on_hover_text(say!("arena-console-copy-hint")).clicked() {
            let lines = self.lines(moment).into_iter().map(|line| columns(sheet, line));
            ui.ctx().copy_text(lines.map(|(head, text)| format!("{head} {text}\n")).collect());
        }
        let name = |only: &Option<Side>| {
            only.map_or(say!("arena-both-sides").into(), |side| {
                say!("arena-console-one-side", side = sheet.game.side_name(side))
            })
        };
        widgets::choose(
            ui,
            say!("arena-console-side"),
            116.0,
            &mut self.only,
            [None, Some(Side::First), Some(Side::Second)],
            name,
        );
    }

    pub fn show(&self, ui: &mut Ui, moment: Moment<'_>) {
        let lines = self.lines(moment);
        let palette = theme::palette(ui);
        if lines.is_empty() {
            ui.weak(format!("  {}", say!("arena-console-empty")));
            return;
        }
        let height = ui.text_style_height(&TextStyle::Monospace).ceil();
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = height;
        let area = egui::ScrollArea::both().id_salt("console").auto_shrink(false).stick_to_bottom(true);
        area.show_rows(ui, height, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                let (head, text) = columns(&moment.replay.sheet, line);
                let colour = match line.stream {
                    Stream::Sent => palette.keyword,
                    Stream::Heard => palette.text,
                    Stream::Error => palette.bad,
                };
                ui.horizontal(|ui| {
                    ui.label(RichText::new(head).monospace().weak());
                    ui.add(egui::Label::new(RichText::new(text).monospace().color(colour)).extend().selectable(true));
                });
            }
        });
    }
}
