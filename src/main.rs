//! Ringside: an arena where game-playing programs meet. ARCHITECTURE.md describes the rooms below.

mod adapter;
mod analysis;
mod cli;
mod competition;
mod formats;
mod games;
mod league;
mod players;
mod protocols;
mod referee;
mod runner;
mod store;
mod ui;

fn main() -> std::process::ExitCode {
    let status = cli::run();
    #[cfg(unix)]
    players::process::dismiss_reaper();
    status
}
