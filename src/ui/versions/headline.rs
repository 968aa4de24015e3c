//! The verdict on a version, or what it still needs, with the button that does that.

use eframe::egui::{Color32, Label, RichText, Ui};

use super::VersionsCommand;
use crate::competition::curve::Change;
use crate::desk::versions::{Entry, Order, Story, Wanted};
use crate::ui::widgets::{self, league_controls};
use crate::ui::{Command, Shell, theme};

struct Headline {
    text: String,
    colour: Color32,
    offer: Option<(&'static str, VersionsCommand)>,
}

pub fn verdict_colour(ui: &Ui, change: Change) -> Color32 {
    let palette = theme::palette(ui);
    match change {
        Change::Stronger => palette.good,
        Change::Weaker => palette.bad,
        Change::TooClose | Change::Same => palette.text,
    }
}

/// What is being played, with the order that stops it all.
fn playing(story: &Story, shell: &Shell<'_>) -> Option<(String, Order)> {
    let leagues = || story.versions.iter().filter_map(|entry| Some((entry.number, &entry.results.as_ref()?.league)));
    let unfinished = || leagues().filter(|(_, league)| !league.is_finished());
    let text = match unfinished().find(|(_, league)| shell.runs.get(league.id).is_some()) {
        Some((number, league)) => {
            say!("versions-page-playing", number, status = league_controls::status(league, shell))
        }
        None => {
            let (number, _) = unfinished().find(|(_, league)| shell.runs.is_waiting(league.id))?;
            say!("versions-page-waiting", number)
        }
    };
    Some((text, Order { superseded: leagues().map(|(_, league)| league.id).collect(), ..Order::default() }))
}

fn headline(ui: &Ui, story: &Story, entry: &Entry, shell: &Shell<'_>) -> Headline {
    let palette = theme::palette(ui);
    let number = entry.number;
    let rate = |label, wanted| Some((label, VersionsCommand::Rate(story.bot.id, wanted)));
    let plain = |text, offer| Headline { text, colour: palette.text, offer };
    if let Some((text, stop)) = playing(story, shell) {
        return plain(text, Some((say!("workbench-stop"), VersionsCommand::Play(stop))));
    }
    if entry.has_fault {
        let text = say!("versions-page-faulty", number);
        return Headline { text, colour: palette.bad, offer: None };
    }
    if let Some(comparison) = &entry.comparison {
        let change = comparison.verdict.change;
        return Headline {
            text: comparison.sentence.clone(),
            colour: verdict_colour(ui, change),
            offer: rate(say!("versions-page-play-more"), Wanted::MoreGames(number))
                .filter(|_| change == Change::TooClose),
        };
    }
    let has_older = story.versions.iter().any(|older| older.number < number && !older.has_fault);
    match &entry.results {
        None => {
            let count = u64::from(story.field.games) * story.field.opponents.len() as u64;
            let text = say!("versions-page-unplayed", number, count);
            plain(text, rate(say!("versions-page-play-field"), Wanted::Version(number)))
        }
        Some(results) if !results.league.is_finished() => {
            let text = say!("versions-page-status", number, status = league_controls::status(&results.league, shell));
            plain(text, rate(say!("versions-page-play-rest"), Wanted::Version(number)))
        }
        Some(_) if has_older => {
            let text = say!("versions-page-needs-older").into();
            plain(text, rate(say!("versions-page-play-field"), Wanted::Version(number)))
        }
        Some(_) => plain(say!("versions-page-first", number), None),
    }
}

/// Returns whether the user wants to see the field.
pub fn show(ui: &mut Ui, story: &Story, entry: &Entry, shell: &mut Shell<'_>) -> bool {
    let Headline { text, colour, offer } = headline(ui, story, entry, shell);
    let mut opens_field = false;
    let buttons = |ui: &mut Ui, (): &mut ()| {
        opens_field = ui.button(say!("versions-page-field")).on_hover_text(say!("versions-page-field-hint")).clicked();
        if let Some((label, command)) = offer
            && ui.button(label).clicked()
        {
            shell.ask(Command::Versions(command));
        }
    };
    widgets::split_row(ui, &mut (), buttons, |ui, ()| {
        drop(ui.add(Label::new(RichText::new(text).color(colour)).wrap()))
    });
    opens_field
}

/// Unless the headline offers all that is missing.
pub fn offer_missing_games(ui: &mut Ui, story: &Story, shown: &Entry, shell: &mut Shell<'_>) {
    let missing = Vec::from_iter(story.versions.iter().filter(|entry| story.lacks_games(entry)));
    let is_offered =
        |entry: &&Entry| shown.comparison.is_none() && (0..=1).contains(&shown.number.wrapping_sub(entry.number));
    if playing(story, shell).is_none() && !missing.iter().all(|entry| is_offered(entry) && entry.finished().is_none()) {
        let label = say!("versions-page-play-missing", count = missing.len());
        if ui.button(label).clicked() {
            shell.ask(Command::Versions(VersionsCommand::Rate(story.bot.id, Wanted::All)));
        }
    }
}
