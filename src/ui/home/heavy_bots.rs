//! The offer of more time to heavy bots, where Node cannot run them.

use eframe::egui::{Label, RichText, Ui};

use crate::league::SlowedBot;
use crate::players::TimeControl;
use crate::store::Bot;
use crate::ui::theme;

/// By the bot's last check.
pub fn slowed(bot: &Bot, offer_simulate: bool, usual: TimeControl, own: TimeControl) -> Option<SlowedBot> {
    let weight = bot.report.as_ref()?.weights?[usize::from(offer_simulate)];
    SlowedBot::find(&bot.name, weight, usual, own)
}

/// Returns the scaled time when the user takes it.
pub fn offer_time(ui: &mut Ui, slowed: &[SlowedBot]) -> Option<TimeControl> {
    let first = slowed.first()?;
    let others = match slowed.len() - 1 {
        0 => String::new(),
        1 => format!(" The same holds for {}.", slowed[1].name),
        count => format!(" The same holds for {count} more bots."),
    };
    ui.add(Label::new(RichText::new(format!("{first}{others}")).color(theme::palette(ui).warning)).wrap());
    let is_taken = ui.button(format!("Allow {}", first.scaled)).clicked();
    ui.add_space(theme::GAP);
    is_taken.then_some(first.scaled)
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::players::script::NoNode;

    #[test]
    fn the_offer_names_the_bots_and_the_cause_and_its_button_gives_the_scaled_time() {
        let scaled = TimeControl::PerMove { ms: 70_000 };
        let slowed = ["Ada", "Bo"].map(|name| SlowedBot { name: name.into(), cause: NoNode::Missing, scaled });
        let show = |ui: &mut Ui, taken: &mut Option<TimeControl>| *taken = offer_time(ui, &slowed).or(*taken);
        let mut window = Harness::new_ui_state(show, None);
        window.get_by_label_contains("Ada is a heavy bot, but Node.js is not installed");
        window.get_by_label_contains("The same holds for Bo.");
        assert_eq!(*window.state(), None);
        window.get_by_label("Allow 70000 ms a move").click();
        window.run();
        assert_eq!(*window.state(), Some(scaled));
    }
}
