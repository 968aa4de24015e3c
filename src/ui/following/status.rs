//! The line above the editor: which file a bot follows, and the choice where the two differ.

use std::path::Path;

use eframe::egui::{Id, RichText, Ui};

use super::{Following, FollowingCommand};
use crate::desk::following::{Choice, Difference, Standing};
use crate::store::Bot;
use crate::ui::{Command, Shell, theme, widgets};

/// A compiler may write pages.
const MOST_LINES: usize = 6;

fn offer(ui: &mut Ui, shell: &mut Shell<'_>, label: &str, command: FollowingCommand) {
    if ui.button(label).clicked() {
        shell.ask(Command::Following(command));
    }
}

impl Following {
    /// Which file the bot follows, and what to do if the two differ.
    pub fn show_status(&self, ui: &mut Ui, bot: &Bot, has_unsaved_edits: bool, shell: &mut Shell<'_>) {
        if bot.house || bot.is_engine() {
            return;
        }
        let standing = self.standings.get(&bot.id);
        let menu = |ui: &mut Ui, shell: &mut Shell<'_>| {
            ui.menu_button(say!("following-menu"), |ui| show_menu(ui, bot, standing.is_some(), shell));
        };
        widgets::split_row(ui, shell, menu, |ui, _| {
            let file = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
            let (text, path) = match (standing, &bot.path) {
                (Some(standing), _) => (say!("following-follows", file = file(&standing.path)), &standing.path),
                (None, Some(path)) => (say!("following-does-not-follow", file = file(path)), path),
                (None, None) => return drop(widgets::cut_label(ui, RichText::new(say!("following-no-file")).weak())),
            };
            widgets::cut_label(ui, RichText::new(text).weak()).on_hover_text(path.display().to_string());
        });
        standing.inspect(|standing| show_difference(ui, bot, standing, shell));
        if is_overtaken(ui, bot, has_unsaved_edits) && standing.is_some() {
            let warning = say!("following-overtaken", version = bot.version);
            ui.colored_label(theme::palette(ui).warning, warning);
        }
    }
}

/// Whether a version was made since the unsaved edits began.
fn is_overtaken(ui: &Ui, bot: &Bot, has_unsaved_edits: bool) -> bool {
    ui.data_mut(|data| {
        let began_at = data.get_temp_mut_or(Id::unique(("edits began at", bot.id)), bot.version);
        if !has_unsaved_edits {
            *began_at = bot.version;
        }
        *began_at != bot.version
    })
}

fn is_script(bot: &Bot) -> bool {
    bot.kind.starts_with("script")
}

fn show_menu(ui: &mut Ui, bot: &Bot, is_following: bool, shell: &mut Shell<'_>) {
    if is_following {
        offer(ui, shell, say!("following-stop"), FollowingCommand::Stop(bot.id));
    } else if let Some(path) = &bot.path {
        offer(ui, shell, say!("following-start"), FollowingCommand::Start(bot.id, path.clone()));
    }
    if is_script(bot) {
        offer(ui, shell, say!("following-write-and-follow"), FollowingCommand::ChooseHome(bot.id));
        offer(ui, shell, say!("following-bundle"), FollowingCommand::ChooseBundleFile(bot.id));
    }
    offer(ui, shell, say!("following-save-types"), FollowingCommand::ChooseTypesFile);
}

fn show_difference(ui: &mut Ui, bot: &Bot, standing: &Standing, shell: &mut Shell<'_>) {
    let Some((difference, trouble)) = standing.difference.as_ref().zip(standing.trouble()) else { return };
    let gist: Vec<&str> = trouble.lines().take(MOST_LINES).collect();
    ui.colored_label(theme::palette(ui).warning, gist.join("\n"));
    ui.horizontal_wrapped(|ui| {
        if matches!(difference, Difference::BothChanged | Difference::FileIsOlder) {
            offer(ui, shell, say!("following-take-file"), FollowingCommand::Settle(bot.id, Choice::File));
        }
        if is_script(bot) {
            let label = say!("following-write-version", version = standing.version);
            offer(ui, shell, &label, FollowingCommand::Settle(bot.id, Choice::Library));
        }
        offer(ui, shell, say!("following-stop"), FollowingCommand::Stop(bot.id));
    });
}
