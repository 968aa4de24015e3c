use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::bail;
use clap::Subcommand;
use serde_json::{Value, json};

use super::play::{self, Pace};
use super::source::Who;
use super::{Globals, leagues, output};
use crate::desk::{self, Events, LadderLine};
use crate::formats::league_file::Contents;
use crate::store::{ClubId, Store};

#[derive(Subcommand)]
pub enum Season {
    /// Set up a club from a league file, with its players from the strongest down
    Create {
        #[arg(value_name = "CLUB.toml")]
        file: PathBuf,
    },
    /// Play what is missing of the present season: tests, divisions, qualifiers and play-offs
    Play {
        club: String,
        #[command(flatten)]
        pace: Pace,
    },
    /// Print the divisions, with who moved
    Show {
        club: String,
        /// [default: the present one]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        season: Option<u32>,
    },
    /// Enter a newcomer or a member's new version, and play its tests
    Enter {
        club: String,
        #[command(flatten)]
        who: Who,
        /// A newcomer's rating from elsewhere [default: 2000]
        #[arg(long, value_parser = clap::value_parser!(u16))]
        rating: Option<u16>,
    },
    /// Let a member that is rated high enough try for a higher division
    Skip { club: String, player: String },
    /// Take a member out
    Leave { club: String, player: String },
    /// Promote and relegate, and begin the next season
    Next { club: String },
    /// List the clubs
    List,
    /// Delete a club; its leagues stay
    Delete {
        club: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

impl Season {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let settle = |id: ClubId, must_wait: bool| {
            if must_wait {
                output::tell("This season has begun, so that takes effect before the next.");
            }
            play_events(&store, id, Events::Tests, &Pace::default()).map(|()| id)
        };
        let id = match self {
            Season::Create { file } => match play::read_file(&store, &file, true)? {
                Contents::Club(club) => desk::create_club(&store, &club)?,
                Contents::League(_) => bail!("{} is no club's file", file.display()),
            },
            Season::Play { club, pace } => {
                super::arguments::refuse_if(pace.shard.is_some(), "a season cannot be sharded");
                let id = store.find_club(&club)?;
                play_events(&store, id, Events::All, &pace).map(|()| id)?
            }
            Season::Show { club, season } => {
                return show(&store, store.find_club(&club)?, season.map(|number| number as usize - 1), globals);
            }
            Season::Enter { club, who, rating } => {
                let id = store.find_club(&club)?;
                let entrant = who.entrant(&store, desk::season(&store, id, None)?.club.settings.game, globals)?;
                settle(id, desk::enter_club(&store, id, entrant, rating.map(f64::from))?)?
            }
            Season::Skip { club, player } => {
                let id = store.find_club(&club)?;
                settle(id, desk::apply_to_skip(&store, id, &player)?)?
            }
            Season::Leave { club, player } => {
                let id = store.find_club(&club)?;
                settle(id, desk::leave_club(&store, id, &player)?)?
            }
            Season::Next { club } => {
                let id = store.find_club(&club)?;
                desk::begin_next_season(&store, id).map(|()| id)?
            }
            Season::List => {
                let names: Vec<String> = store.clubs()?.into_iter().map(|(_, name)| name).collect();
                output::tell_of_unknown_games(&store)?;
                return output::report(globals, &names, &names.join("\n"));
            }
            Season::Delete { club, yes } => {
                let id = store.find_club(&club)?;
                leagues::confirm(yes, &format!("Delete the club \"{club}\" and its divisions?"))?;
                store.delete_club(id)?;
                return output::report(globals, &json!({ "name": club }), &format!("Deleted {club}."));
            }
        };
        show(&store, id, None, globals)
    }
}

fn play_events(store: &Store, id: ClubId, events: Events, pace: &Pace) -> anyhow::Result<()> {
    desk::play_season(store, id, events, |league| {
        if !pace.quiet {
            output::tell(&store.league_row(league)?.settings.name);
        }
        play::play(store, league, pace).map(ControlFlow::Continue)
    })
}

fn show(store: &Store, id: ClubId, index: Option<usize>, globals: &Globals) -> anyhow::Result<()> {
    let view = desk::season(store, id, index)?;
    let name = &view.club.settings.name;
    let number = view.index + 1;
    let is_finished = view.course.next.is_some();
    if globals.json {
        let divisions: Value =
            view.ladder().iter().map(|(name, players)| json!({ "name": name, "players": players })).collect();
        let events = view.course.events.iter().zip(&view.leagues).zip(&view.awaited);
        let events: Value = events.map(|(((event, done), league), awaited)| json!({ "title": event.title, "kind": event.kind, "league": league.map(|id| id.0), "finished": done, "awaited": awaited })).collect();
        return output::print_json(
            &json!({ "name": name, "season": number, "finished": is_finished, "divisions": divisions, "events": events, "news": view.course.news, "ties": view.course.ties, "tieRule": view.tie_rule() }),
        );
    }
    output::print(&format!("{name}, season {number}{}", if is_finished { ", finished" } else { "" }))?;
    view.course.news.iter().try_for_each(|news| output::print(&news.to_string()))?;
    for (((event, _), league), &awaited) in view.course.events.iter().zip(&view.leagues).zip(&view.awaited) {
        if let Some(league) = league.filter(|_| awaited > 0) {
            let awaited = crate::words::people::awaited(awaited);
            output::print(&format!("{}: {awaited}; `ringside pairings {}` lists the games.", event.title, league.0))?;
        }
    }
    view.ladder().into_iter().try_for_each(|(division, players)| {
        let rows = (1..).zip(players).map(|(place, rung): (u32, LadderLine)| {
            let points = rung.points.map(|points| points.to_string()).unwrap_or_default();
            let why = rung.why.as_ref().map(ToString::to_string).unwrap_or_default();
            let rating = format!("{:.0}", rung.rating);
            [place.to_string(), rung.name.clone(), points, rating, rung.movement().to_string(), why]
        });
        output::print(&format!("\n{}", output::columns([">#", division, ">Points", ">Rating", "", ""], rows)))
    })?;
    let ties: Vec<String> =
        view.course.ties.iter().map(ToString::to_string).chain(view.tie_rule().map(String::from)).collect();
    if ties.is_empty() { Ok(()) } else { output::print(&format!("\n{}", ties.join("\n"))) }
}
