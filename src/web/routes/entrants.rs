//! Joining, and the routes that need a token. None of them names an entrant, so none can reach another's entry.

use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;

use super::{Asked, Part, understood};
use crate::desk::audience::{GameQuery, Refusal, entering};
use crate::formats::archive::ENTRY_LIMITS;
use crate::store::GameId;
use crate::web::connections::Peer;
use crate::web::guard::Me;
use crate::web::site::Site;
use crate::web::{body, replies};

type Reply = Result<Response, Refusal>;

#[derive(Deserialize)]
struct Joining {
    code: String,
    name: String,
}

#[derive(Deserialize)]
pub struct FileName {
    /// Pasted text has none.
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct Challenging {
    opponent: String,
}

pub async fn join(State(site): State<Arc<Site>>, Extension(Peer(address)): Extension<Peer>, body: Body) -> Reply {
    let Joining { code, name } = body::form(body).await?;
    let rates = site.rates.clone();
    let joined = site
        .for_entrant(move |store, hosting| rates.try_code(address, || entering::join(store, hosting, &code, &name)));
    Ok(replies::created(&joined.await?))
}

pub async fn me(State(site): State<Arc<Site>>, Me(me): Me) -> Reply {
    site.private(move |audience| Ok(replies::json(&audience.entry(me)?))).await
}

pub async fn hand_in(State(site): State<Arc<Site>>, Me(me): Me, query: Asked<FileName>, body: Body) -> Reply {
    let FileName { name } = understood(query)?;
    site.rates.uploads.charge(me)?;
    let place = site.uploads.take(me)?;
    let bytes = body::read(body, ENTRY_LIMITS.packed).await?;
    let stored = site.for_entrant(move |store, hosting| {
        // Its bytes count for as long as they wait here.
        let _place = place;
        entering::hand_in(store, hosting, me, &name, &bytes)
    });
    Ok(replies::created(&stored.await?))
}

pub async fn source(State(site): State<Arc<Site>>, Me(me): Me, Part(version): Part<u32>) -> Reply {
    let (file_name, bytes) = site.private(move |audience| audience.source(me, version)).await?;
    Ok(replies::download(&file_name, bytes))
}

pub async fn trial(State(site): State<Arc<Site>>, Me(me): Me, Part(version): Part<u32>) -> Reply {
    site.private(move |audience| Ok(replies::json(&audience.trial(me, version)?))).await
}

pub async fn games(State(site): State<Arc<Site>>, Me(me): Me, query: Asked<GameQuery>) -> Reply {
    let query = understood(query)?;
    site.private(move |audience| Ok(replies::json(&audience.own_games(me, &query)?))).await
}

pub async fn game(State(site): State<Arc<Site>>, Me(me): Me, Part(id): Part<i64>) -> Reply {
    site.private(move |audience| Ok(replies::json(&audience.own_game(me, GameId(id))?))).await
}

pub async fn review(State(site): State<Arc<Site>>, Me(me): Me, Part(id): Part<i64>) -> Reply {
    let reviewer = site.reviewer.clone();
    site.for_entrant(move |store, hosting| Ok(replies::json(&reviewer.state(store, hosting, me, GameId(id))?))).await
}

pub async fn ask_for_review(State(site): State<Arc<Site>>, Me(me): Me, Part(id): Part<i64>) -> Reply {
    let reviewer = site.reviewer.clone();
    site.for_entrant(move |store, hosting| Ok(replies::json(&reviewer.order(store, hosting, me, GameId(id))?))).await
}

pub async fn challenges(State(site): State<Arc<Site>>, Me(me): Me) -> Reply {
    site.private(move |audience| Ok(replies::json(&audience.challenges(me)?))).await
}

pub async fn challenge(State(site): State<Arc<Site>>, Me(me): Me, body: Body) -> Reply {
    let Challenging { opponent } = body::form(body).await?;
    let made = site.for_entrant(move |store, hosting| entering::challenge(store, hosting, me, &opponent));
    Ok(replies::created(&made.await?))
}
