//! Ringside: an arena where game-playing programs meet. ARCHITECTURE.md describes the rooms below.

// A double click on Windows must open no console.
#![cfg_attr(all(not(test), feature = "window"), windows_subsystem = "windows")]
#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, unused_imports, reason = "the full build finds what nothing uses")
)]

// First, so that every room has `say!`.
#[macro_use]
mod system;

mod adapter;
mod analysis;
mod cli;
mod competition;
mod desk;
mod formats;
#[cfg(test)]
mod fuzzing;
mod games;
mod league;
mod players;
mod protocols;
mod referee;
mod runner;
mod store;
#[cfg(feature = "window")]
mod ui;
#[cfg(not(feature = "window"))]
#[path = "without_window.rs"]
mod ui;
mod web;
mod words;

fn main() -> std::process::ExitCode {
    players::process::settle_in();
    let status = cli::run();
    players::engine::wait_for_departures();
    #[cfg(unix)]
    players::process::dismiss_reaper();
    status
}
