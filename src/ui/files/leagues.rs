//! League files and saved leagues. Neither starts a command before the user has seen it.

use std::path::Path;

use crate::desk::{self, Admission, EntryChecker, LeagueFile, MergeNews, Opened, Question};
use crate::players::Waiter;
use crate::referee::printable;
use crate::store::{LeagueId, Merged, Store};
use crate::system::language;
use crate::ui::backend::CommandSender;
use crate::ui::command::Change;
use crate::ui::night::commands::NightCommand;
use crate::ui::{Command, wording};

fn ask_to_run(introduction: &str, lines: impl Iterator<Item = String>, then: Command) -> Command {
    let list = lines.collect::<Vec<_>>().join("\n");
    let warning = language::sentences([introduction, say!("files-run-only-if-trusted")]);
    let question = format!("{warning}\n\n{list}");
    Command::Confirm { question, verb: say!("files-run"), then: then.into() }
}

/// The question that a stored league is waiting for, if any.
pub fn ask_about_league(store: &Store, id: LeagueId) -> Option<Command> {
    let commands = desk::commands_to_agree_to(store, id)?;
    let name = store.league_row(id).ok()?.settings.name;
    let introduction = say!("files-league-runs-commands", name);
    Some(ask_to_run(
        &introduction,
        commands.iter().map(ToString::to_string),
        Command::AgreeAndResume(id, commands.clone()),
    ))
}

/// Starts its league or club, or asks the next question.
pub fn open_league_file(store: &Store, file: LeagueFile, command_sender: &CommandSender) -> anyhow::Result<Command> {
    let on_table = |table: &[Admission]| {
        let left_out: Vec<&str> = table.iter().filter(|entry| !entry.ready).map(|entry| &*entry.name).collect();
        if !left_out.is_empty() {
            command_sender
                .send(Command::Complain(say!("files-entries-left-out", names = language::comma_list(left_out))));
        }
    };
    let on_progress = |_| command_sender.send(Command::Inform(say!("files-checking-entries").into()));
    let checker = EntryChecker {
        store,
        waiter: &Waiter::default(),
        checks_anew: false,
        on_progress: &on_progress,
        on_table: &on_table,
    };
    Ok(match file.open(&checker)? {
        Opened::League(id) => Command::LeagueCreated(id),
        Opened::Club(id) => Command::Compete(Change::ShowClub(id)),
        Opened::Night(id) => NightCommand::Show(Some(id)).into(),
        Opened::NewClub(club) => Command::Compete(Change::Found(club)),
        Opened::Asks(question, file) => ask(question, file),
    })
}

fn ask(question: Question, file: LeagueFile) -> Command {
    let name = printable(&file.path.file_name().unwrap_or_default().to_string_lossy());
    let then = Command::OpenLeagueFile(file);
    match question {
        Question::RunEntries(entries) => {
            let introduction = say!("files-opening-runs-programs", name);
            ask_to_run(&introduction, entries.iter().map(|path| printable(&path.to_string_lossy())), then)
        }
        Question::RunCommands(commands) => {
            let introduction = say!("files-playing-runs-commands", name);
            ask_to_run(&introduction, commands.iter().map(ToString::to_string), then)
        }
        Question::StartAnother(departure) => {
            let question = wording::sentence(&say!("files-start-another-question", departure));
            Command::Confirm { question, verb: say!("files-start-another"), then: then.into() }
        }
    }
}

pub fn open_saved(store: &Store, path: &Path, command_sender: &CommandSender) -> anyhow::Result<Command> {
    let last = desk::merge(store, &[path.into()], |news| match news {
        MergeNews::League { merged, .. } if !merged.conflicts.is_empty() => {
            command_sender.send(Command::Complain(describe_conflicts(merged)))
        }
        MergeNews::LeftOut { game, .. } => command_sender.send(Command::Complain(game.to_string())),
        _ => {}
    })?;
    Ok(Command::ShowTable(last))
}

fn describe_conflicts(Merged { league, conflicts, .. }: &Merged) -> String {
    const MOST_LISTED: usize = 3;
    let mut lines: Vec<String> =
        conflicts.iter().take(MOST_LISTED).map(|conflict| wording::sentence(&conflict.to_string())).collect();
    if conflicts.len() > MOST_LISTED {
        lines.push(say!("files-more-conflicts", count = conflicts.len() - MOST_LISTED));
    }
    format!("{}\n{}", say!("files-conflicts", name = league.settings.name), lines.join("\n"))
}
