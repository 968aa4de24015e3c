//! Serves a league to the room, without a window.

use std::io::IsTerminal;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use clap::Args;
use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::json;

use super::{Globals, entries, following, output};
use crate::desk::night::{self, Hosting, NightError};
use crate::desk::{self, Admission, DeskError, News, PathKind, Rerun, RunFailure, Runs};
use crate::referee::printable;
use crate::runner::Event;
use crate::store::Store;
use crate::store::nights::{Night, NightId};
use crate::web::{Port, Server, USUAL_ADDRESS};

#[derive(clap::Subcommand)]
pub enum HostCommands {
    /// Play a league or a club night, and serve it to the phones and laptops in the room
    Host(Host),
}

#[derive(Args)]
pub struct Host {
    /// A league file, or the name of a night or of a stored league
    #[arg(value_name = "LEAGUE.toml|NAME")]
    league: String,
    /// Where to listen; 127.0.0.1 keeps it to this computer, and port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = USUAL_ADDRESS, value_parser = read_address)]
    listen: SocketAddr,
    /// Begin another night, even if this file has one already
    #[arg(long)]
    fresh: bool,
    /// Take the file's players, as they are now, into the league that `run` began with it
    #[arg(long, conflicts_with = "fresh")]
    amend: bool,
    /// Do not announce each game
    #[arg(long, short)]
    quiet: bool,
    /// Agree to run the commands of a league that came from somewhere else
    #[arg(long)]
    allow_commands: bool,
}

/// Either half may be left out.
fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().trim_start_matches("http://").trim_end_matches('/').to_lowercase();
    let text = text.replace("localhost", &Ipv4Addr::LOCALHOST.to_string());
    let only_port = text.trim_start_matches(':').parse().ok().map(|port| SocketAddr::new(USUAL_ADDRESS.ip(), port));
    let only_host = text.parse::<IpAddr>().ok().map(|host| SocketAddr::new(host, USUAL_ADDRESS.port()));
    let address = text.parse().ok().or(only_host).or(only_port);
    address.ok_or("write it like 0.0.0.0:8420 for the room, or 127.0.0.1:8420 for this computer alone")
}

impl HostCommands {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let HostCommands::Host(host) = self;
        let port = Port::take(host.listen).map_err(|error| anyhow!("{error} (see --listen)"))?;
        let store = globals.store()?;
        let night = store.night(host.open(&store)?)?;
        host.settle_commands(&store, &night)?;
        let interrupted = on_interrupt()?;
        let home = store.home().to_owned();
        let runs = Arc::new(Runs::new(store.home(), move |news| tell(news, &home, night.id, host.quiet)));
        let hosting = Arc::new(Hosting::start(store.home(), night.id, runs)?);
        let server = Server::start_on(hosting.clone(), port)?;
        invite(&night, &server.addresses(), globals)?;
        let mut told = None;
        while interrupted.recv_timeout(Duration::from_secs(1)).is_err() {
            let trouble = hosting.trouble();
            if trouble != told {
                trouble.iter().for_each(|trouble| output::tell(&format!("Warning: {trouble}")));
                told = trouble;
            }
        }
        drop((server, hosting));
        output::tell("Stopped. All is stored, and the same command without --fresh carries on.");
        Ok(())
    }
}

impl Host {
    fn open(&self, store: &Store) -> anyhow::Result<NightId> {
        let path = Path::new(&self.league);
        if path.is_file() || matches!(desk::kind_of(path, None), PathKind::LeagueFile) {
            return self.open_file(store, path);
        }
        ensure!(!self.fresh && !self.amend, "--fresh and --amend need a league file, and {} is none", self.league);
        let missing = match night::find(store, &self.league) {
            Err(missing @ NightError::NoSuchNight { .. }) => missing,
            found => return Ok(found?.id),
        };
        match store.find_league(&self.league) {
            Err(error) if !store.nights()?.is_empty() => bail!("{missing}\nNor is it a league: {error}"),
            league => Ok(night::open_league(store, league?.id)?),
        }
    }

    fn open_file(&self, store: &Store, path: &Path) -> anyhow::Result<NightId> {
        let rerun = match (self.fresh, self.amend) {
            (true, _) => Rerun::Fresh,
            (_, true) => Rerun::Amend,
            _ => Rerun::CarryOn,
        };
        following::catch_up_for_league(store, path)?;
        match night::open_file(store, path, rerun, &|table: &[Admission]| output::tell(&entries::describe(table))) {
            Err(NightError::Desk(DeskError::Departed(departure))) if departure.change.can_be_amended() => {
                bail!("{departure}. Start another with --fresh, or take the change into this one with --amend")
            }
            Err(NightError::Desk(DeskError::Departed(departure))) => bail!("{departure}. Start another with --fresh"),
            opened => Ok(opened?),
        }
    }

    fn settle_commands(&self, store: &Store, night: &Night) -> anyhow::Result<()> {
        let Some(league) = night.league else { return Ok(()) };
        let Some(commands) = desk::commands_to_agree_to(store, league) else { return Ok(()) };
        if store.league_row(league)?.is_finished() && !self.allow_commands {
            return Ok(());
        }
        output::tell("This league came from somewhere else. Playing it runs these commands on your computer:");
        commands.iter().for_each(|command| output::tell(&format!("  {command}")));
        ensure!(self.allow_commands, "nothing was run. If you trust whoever sent it, add --allow-commands");
        Ok(store.agree(league, &commands)?)
    }
}

/// A second Ctrl-C does not wait.
fn on_interrupt() -> anyhow::Result<mpsc::Receiver<()>> {
    let (interrupt, interrupted) = mpsc::channel();
    let is_ending = AtomicBool::new(false);
    ctrlc::set_handler(move || {
        if is_ending.swap(true, Ordering::Relaxed) || interrupt.send(()).is_err() {
            std::process::exit(1);
        }
    })?;
    Ok(interrupted)
}

fn invite(night: &Night, addresses: &[String], globals: &Globals) -> anyhow::Result<()> {
    let address = addresses.first().map_or("", String::as_str);
    let Night { settings, code, rules, .. } = night;
    let others = addresses.iter().skip(1).map(|other| format!("\nOr, on another network: {other}"));
    let text = format!("{} is at {address}{}\nCode: {code}", printable(&settings.name), String::from_iter(others));
    let document = json!({ "name": settings.name, "address": address, "addresses": addresses, "code": code });
    output::report(globals, &document, &text)?;
    if std::io::stderr().is_terminal() {
        let link = format!("{address}#code={}", code.replace(' ', ""));
        QrCode::encode_text(&link, QrCodeEcc::Medium).iter().for_each(|code| output::tell(&draw(code)));
    }
    if !night::is_open(night) {
        output::tell("The entries are closed, so visitors can only watch.");
    }
    if rules.has_suspense {
        output::tell(
            "Suspense is on: visitors see a game of the league only after the window's projector has shown it.",
        );
    }
    output::tell("This is plain HTTP, for a network that you trust. Press Ctrl-C to stop.");
    Ok(())
}

/// Two rows to a line, and black on white whatever the terminal's colours are.
fn draw(code: &QrCode) -> String {
    const MARGIN: i32 = 2;
    let across = || -MARGIN..code.size() + MARGIN;
    let cell = |x: i32, y: i32| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let line = |y: i32| format!("\x1b[30;107m{}\x1b[0m", String::from_iter(across().map(|x| cell(x, y))));
    Vec::from_iter(across().step_by(2).map(line)).join("\n")
}

fn tell(news: News<'_>, home: &Path, night: NightId, is_quiet: bool) {
    match news {
        // On a terminal, the games would push the address and the QR code off the screen.
        News::Event(Event::Stored(game, _)) if !is_quiet && !std::io::stderr().is_terminal() => {
            let line = &game.line;
            let score = line.result.score();
            output::tell(&format!(
                "Game {}: {} {score} {}. {}",
                game.id().number(),
                line.first,
                line.second,
                line.detail
            ));
        }
        News::Event(event) => event.warning().iter().for_each(|warning| output::tell(warning)),
        News::StaleFile(file) => output::tell(&format!("Warning. {file}")),
        News::Ended(_, Err(RunFailure::Error(error))) => output::tell(&format!("Play has stopped: {error}")),
        News::Ended(_, Err(RunFailure::Panicked(panic))) => output::tell(&format!("Play has stopped: {panic}")),
        News::Ended(league, Ok(())) => {
            let is_over = Store::reopen(home).and_then(|store| {
                Ok(store.night(night)?.league == Some(league) && store.league_row(league)?.is_finished())
            });
            if is_over.unwrap_or(false) {
                output::tell("All games of the league are played. The page stays up.");
            }
        }
        News::Began | News::SeasonHalted(_) | News::SeasonPanicked(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_reads_as_people_type_it() {
        for (typed, meant) in [
            ("127.0.0.1:0", "127.0.0.1:0"),
            ("LocalHost:9000", "127.0.0.1:9000"),
            ("http://192.168.1.20:80/", "192.168.1.20:80"),
            ("9000", "0.0.0.0:9000"),
            (":9000", "0.0.0.0:9000"),
            ("127.0.0.1", "127.0.0.1:8420"),
            ("::1", "[::1]:8420"),
        ] {
            assert_eq!(read_address(typed).unwrap().to_string(), meant);
        }
        assert!(["", "club.example:80", "127.0.0.1:70000"].iter().all(|typed| read_address(typed).is_err()));
    }

    #[test]
    fn the_drawn_qr_code_has_each_module_in_its_place() {
        let code = QrCode::encode_text("http://192.168.1.20:8420/#code=K7M2PX", QrCodeEcc::Medium).unwrap();
        let drawn = draw(&code).replace("\x1b[30;107m", "").replace("\x1b[0m", "");
        let lines = Vec::from_iter(drawn.lines().map(|line| Vec::from_iter(line.chars())));
        for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
            let dark = if y % 2 == 0 { "█▀" } else { "█▄" };
            assert_eq!(dark.contains(lines[y as usize / 2 + 1][x as usize + 2]), code.get_module(x, y));
        }
    }
}
