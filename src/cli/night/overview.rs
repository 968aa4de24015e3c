//! `night list` and `night show`. Scripts depend on the names in their JSON.

use serde_json::{Value, json};

use crate::cli::{Globals, output};
use crate::desk::ladder::{self, Rung};
use crate::desk::night;
use crate::referee::printable;
use crate::store::Store;
use crate::store::nights::{Night, NightEntrant, NightId, Upload, UploadState};
use crate::words::night::local_time;

fn heading(store: &Store, night: &Night) -> Value {
    json!({
        "id": night.id.0,
        "name": night.settings.name,
        "game": night.settings.game.id(),
        "code": night.code,
        "isOpen": night::is_open(night),
        "isHosted": store.is_hosted(night.id),
        "deadline": night.rules.deadline,
        "ladderId": night.ladder.map(|ladder| ladder.0),
        "leagueId": night.league.map(|league| league.0),
    })
}

pub fn list(store: &Store, globals: &Globals) -> anyhow::Result<()> {
    let mut documents = Vec::new();
    let mut rows = Vec::new();
    for night in store.nights()? {
        let entrants = store.entrant_names(night.id)?.len();
        let mut document = heading(store, &night);
        document["entrantCount"] = entrants.into();
        documents.push(document);
        let entries = if night::is_open(&night) { "open" } else { "closed" };
        let game = night.settings.game.title().to_owned();
        rows.push([
            night.id.0.to_string(),
            night.settings.name,
            game,
            night.code,
            entrants.to_string(),
            entries.into(),
        ]);
    }
    let table = match rows.is_empty() {
        true => "There is no night yet. `ringside host LEAGUE.toml` begins one.".into(),
        false => output::columns([">Number", "Night", "Game", "Code", ">Entrants", "Entries"], rows),
    };
    output::report(globals, &json!({ "nights": documents }), &table)
}

fn is_ready(entrant: &NightEntrant) -> bool {
    entrant.is_approved && entrant.playing.is_some() && entrant.left_out.is_none()
}

/// Why it does not play, or why its newest version does not.
fn obstacle(entrant: &NightEntrant) -> Option<String> {
    let Some(Upload { version, state, vetting, .. }) = &entrant.newest else {
        return Some("Nothing has been handed in.".into());
    };
    match state {
        UploadState::Waiting => Some(format!("Version {version} is waiting for the check.")),
        UploadState::Ready if !entrant.is_approved => Some("It is waiting for your approval.".into()),
        UploadState::Ready => entrant.left_out.as_ref().map(ToString::to_string),
        UploadState::Broken | UploadState::NeedsApproval => {
            vetting.as_ref().map(|vetting| format!("Version {version}: {}", vetting.summary()))
        }
    }
}

fn entrant_document(entrant: &NightEntrant) -> Value {
    json!({
        "name": entrant.name,
        "isApproved": entrant.is_approved,
        "isReady": is_ready(entrant),
        "isFromFolder": entrant.is_from_folder,
        "playing": entrant.playing.as_ref().map(|upload| upload.version),
        "newest": entrant.newest.as_ref().map(night::upload_document),
        "why": obstacle(entrant),
    })
}

fn entrant_table(entrants: &[NightEntrant]) -> String {
    if entrants.is_empty() {
        return "Nobody has joined yet.".into();
    }
    let rows = entrants.iter().map(|entrant| {
        let upload = entrant.playing.as_ref().or(entrant.newest.as_ref());
        let language = upload.and_then(|upload| upload.vetting.as_ref()?.language.clone());
        let state = match entrant.is_approved {
            true if is_ready(entrant) => "ready",
            true => "NOT READY",
            false => "NOT APPROVED",
        };
        [
            entrant.name.clone(),
            state.into(),
            entrant.playing.as_ref().map(|upload| upload.version.to_string()).unwrap_or_default(),
            language.unwrap_or_default(),
            printable(obstacle(entrant).unwrap_or_default().lines().next().unwrap_or_default()),
        ]
    });
    let table = output::columns(["Entrant", "State", ">Version", "Language", "Note"], rows);
    let ready = entrants.iter().filter(|entrant| is_ready(entrant)).count();
    format!("{table}\n\nReady: {ready} of {}.", entrants.len())
}

fn rung_document(rung: &Rung) -> Value {
    json!({
        "rank": rung.rank,
        "name": rung.name,
        "version": rung.version,
        "elo": rung.rating.map(|(elo, _)| elo),
        "margin": rung.rating.map(|(_, margin)| margin),
        "games": rung.games,
        "isProvisional": rung.is_provisional,
    })
}

fn ladder_table(rungs: &[Rung]) -> String {
    let rows = rungs.iter().map(|rung| {
        [
            rung.rank.to_string(),
            rung.name.clone(),
            rung.version.map(|version| version.to_string()).unwrap_or_default(),
            rung.rating.map(|(elo, margin)| format!("{elo:+.0} ± {margin:.0}")).unwrap_or_default(),
            rung.games.to_string(),
            if rung.is_provisional { "provisional" } else { "" }.into(),
        ]
    });
    output::columns([">#", "Ladder", ">Version", ">Elo", ">Games", ""], rows)
}

pub fn prizes(store: &Store, id: NightId) -> anyhow::Result<Value> {
    let prizes = ladder::prize_list(store, id)?;
    Ok(prizes.iter().map(|won| json!({ "place": won.place, "name": won.name, "prize": won.prize })).collect())
}

fn state_of_entries(night: &Night) -> String {
    match (night::is_open(night), night.rules.deadline) {
        (true, Some(deadline)) => format!("The entries are open until {}.", local_time(deadline)),
        (true, None) => "The entries are open.".into(),
        (false, _) => "The entries are closed.".into(),
    }
}

pub fn show(store: &Store, id: NightId, globals: &Globals) -> anyhow::Result<()> {
    let night = store.night(id)?;
    let entrants = store.night_entrants(id)?;
    let own = Vec::from_iter(night::own_players(store, &night)?.into_iter().map(|player| player.name));
    let copies = night::copies(store, id)?;
    let rungs = if night.ladder.is_some() { ladder::rungs(store, id)? } else { Vec::new() };
    let league = night.league.map(|league| store.league_row(league)).transpose()?;
    if globals.json {
        let mut document = heading(store, &night);
        document["players"] = json!(own);
        document["entrants"] = entrants.iter().map(entrant_document).collect();
        document["copies"] = json!(copies);
        document["ladder"] = rungs.iter().map(rung_document).collect();
        document["finished"] = league.is_some_and(|league| league.is_finished()).into();
        document["prizes"] = prizes(store, id)?;
        return output::print_json(&document);
    }
    let title = format!("{} ({}), night number {}", night.settings.name, night.settings.game.title(), id.0);
    let mut parts = vec![format!("{title}\nThe code is {}. {}", night.code, state_of_entries(&night))];
    parts.push(entrant_table(&entrants));
    if !own.is_empty() {
        parts.push(format!("Your own players: {}.", own.join(", ")));
    }
    if !copies.is_empty() {
        parts.push(crate::words::uploads::copies(&copies).join("\n"));
    }
    if !rungs.is_empty() {
        parts.push(ladder_table(&rungs));
    }
    parts.extend(league.map(|league| {
        let number = league.id.0;
        format!(
            "Games played: {} of {}. `ringside standings {number}` prints the table.",
            league.played, league.planned
        )
    }));
    let winners = ladder::prize_list(store, id)?;
    if !winners.is_empty() {
        let rows = winners.into_iter().map(|won| [won.place.to_string(), won.name, printable(&won.prize)]);
        parts.push(output::columns([">Place", "Winner", "Prize"], rows));
    }
    output::print(&parts.join("\n\n"))
}
