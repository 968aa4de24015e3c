//! The built program, used as a person or a script would use it. One binary, since linking is slow.
#![expect(clippy::unwrap_used, reason = "a panic is how a test and its helpers fail")]

mod adapter;
mod analysis;
#[cfg(target_os = "linux")]
mod archives;
mod board_games;
mod bot_files;
#[cfg(target_os = "linux")]
mod busy_machine;
mod casual;
mod check;
mod collections;
mod commands;
#[cfg(target_os = "linux")]
mod competition;
mod contract;
mod damage;
#[cfg(target_os = "linux")]
mod disk_faults;
mod engine_faults;
#[cfg(target_os = "linux")]
mod engine_protocols;
mod engines;
mod export;
mod forfeits;
mod formats;
mod gomoku;
#[cfg(target_os = "linux")]
mod honest_programs;
mod hosting;
#[cfg(target_os = "linux")]
mod interruptions;
mod json_programs;
mod judges;
mod ladder;
mod languages;
mod leagues;
mod library;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod manual;
mod marks;
mod matches;
mod merging;
mod night;
mod old_stores;
#[cfg(target_os = "linux")]
mod oneshot;
mod output_files;
mod people;
mod projects;
mod received;
mod records;
#[cfg(target_os = "linux")]
mod restrictions;
mod reviews;
mod rooms;
mod rulings;
#[cfg(target_os = "linux")]
mod runtimes;
mod scratch;
mod seasons;
mod shards;
mod test_positions;
mod tuning;
mod variations;
mod versions;
mod web_report;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
#[cfg(windows)]
mod windows;
#[cfg(not(feature = "window"))]
mod without_window;
