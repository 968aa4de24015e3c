//! What the window makes of the news from running leagues.

use super::backend::CommandSender;
use super::people::commands::PeopleCommand;
use super::{Command, background};
use crate::desk::{News, RunFailure};

pub fn pass_on(news: News<'_>, command_sender: &CommandSender) {
    let context = &command_sender.context;
    match news {
        News::Began => context.request_repaint(),
        News::Ended(id, Ok(())) => command_sender.send(PeopleCommand::RunEnded(id).into()),
        News::Event(event) => {
            event.warning().into_iter().for_each(|warning| command_sender.send(Command::Inform(warning)))
        }
        News::StaleFile(file) => command_sender.send(Command::Complain(file.to_string())),
        News::Ended(id, Err(RunFailure::Error(error))) => {
            command_sender.send(Command::RunFailed(id, error.to_string()))
        }
        News::Ended(id, Err(RunFailure::Panicked(panic))) => {
            background::report(context, panic);
            let why = say!("notice-own-fault");
            command_sender.send(Command::RunFailed(id, why.into()));
        }
        News::SeasonHalted(error) => command_sender.send(Command::Complain(error.to_string())),
        News::SeasonPanicked(panic) => background::report(context, panic),
    }
}
