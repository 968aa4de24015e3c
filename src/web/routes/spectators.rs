//! The routes that need no token.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::response::Response;
use futures_util::{StreamExt, stream};

use super::{Asked, Part, understood};
use crate::desk::audience::{Audience, GameQuery, Refusal, SummaryPart};
use crate::store::GameId;
use crate::system::language::Language;
use crate::web::cache::Freshness;
use crate::web::guard::Me;
use crate::web::replies::{self, JSON};
use crate::web::site::Site;
use crate::web::{feed, languages};

type Reply = Result<Response, Refusal>;

/// For what can change with no write to the store, as when the deadline passes.
fn this_second() -> i64 {
    jiff::Timestamp::now().as_second()
}

pub async fn messages(State(site): State<Arc<Site>>) -> Response {
    replies::of_type(JSON, site.messages.in_current_language())
}

pub async fn night(State(site): State<Arc<Site>>) -> Reply {
    Ok(replies::of_type(JSON, site.shared("night".into(), this_second(), |audience| audience.about()).await?))
}

pub async fn table(State(site): State<Arc<Site>>) -> Reply {
    Ok(replies::of_type(JSON, site.shared("table".into(), this_second(), |audience| audience.table()).await?))
}

pub async fn boards(State(site): State<Arc<Site>>) -> Reply {
    let tick = jiff::Timestamp::now().as_millisecond() / feed::TICK.as_millis() as i64;
    Ok(replies::of_type(JSON, site.shared("boards".into(), tick, |audience| audience.boards()).await?))
}

pub async fn live(State(site): State<Arc<Site>>, me: Result<Me, Refusal>) -> Reply {
    Ok(replies::of_type("text/event-stream", site.feed.follow(me.ok().map(|Me(entrant)| entrant))?))
}

pub async fn look(State(site): State<Arc<Site>>) -> Reply {
    Ok(replies::of_type(JSON, site.shared("look".into(), 0, |audience| audience.look()).await?))
}

pub async fn guide(State(site): State<Arc<Site>>) -> Reply {
    let guide = site.for_spectator(|store, hosting, _| Audience::read(store, hosting, |audience| Ok(audience.guide())));
    Ok(replies::of_type("text/plain; charset=utf-8", guide.await?))
}

pub async fn starter(State(site): State<Arc<Site>>, Part(file_name): Part<String>) -> Reply {
    site.for_spectator(move |store, hosting, _| {
        let bytes = Audience::read(store, hosting, |audience| audience.starter(&file_name))?;
        Ok(replies::download(&file_name, bytes))
    })
    .await
}

pub async fn games(State(site): State<Arc<Site>>, query: Asked<GameQuery>) -> Reply {
    let query = understood(query)?;
    let page = site.shared(format!("{query:?}"), 0, move |audience| audience.games(&query));
    Ok(replies::of_type(JSON, page.await?))
}

/// Whether it may be seen is asked each time. Only its replay is kept, which no other game's end can change.
pub async fn game(State(site): State<Arc<Site>>, Part(id): Part<i64>) -> Reply {
    let game = site.for_spectator(move |store, hosting, answers| {
        Audience::read(store, hosting, |audience| {
            let line = audience.game_line(GameId(id))?.to_string();
            let make = || Ok(audience.game(GameId(id))?.to_string());
            answers.cache.get(&format!("game {id}"), line, Freshness::Exact, make)
        })
    });
    Ok(replies::of_type(JSON, game.await?))
}

/// A long league's summary is sent a part at a time, so that it is never in memory as a whole.
pub async fn summary(State(site): State<Arc<Site>>) -> Reply {
    let (head, rest) = site
        .for_spectator(|store, hosting, answers| {
            let version = answers.version()?;
            Audience::read(store, hosting, |audience| {
                let rest = audience.summary_parts()?;
                let facts = (version, &rest);
                // One that ends the document must never be taken for one that goes on.
                let key = format!("summary {:?}", rest.first().map(|part| part.league));
                Ok((answers.cache.get(&key, facts, Freshness::Recent, || audience.summary_head())?, rest))
            })
        })
        .await?;
    if rest.is_empty() {
        return Ok(replies::of_type(JSON, head));
    }
    // The parts are made after this request's own work has ended.
    let language = Language::current();
    let rest = stream::iter(rest).then(move |part| languages::speaking(language, summary_part(site.clone(), part)));
    Ok(replies::of_type(JSON, Body::from_stream(stream::iter([Ok(head)]).chain(rest))))
}

async fn summary_part(site: Arc<Site>, part: SummaryPart) -> Result<Bytes, Refusal> {
    site.for_spectator(move |store, hosting, answers| {
        let make = || Audience::read(store, hosting, |audience| audience.summary_part(&part));
        answers.cache.get(&format!("{part:?}"), answers.version()?, Freshness::Recent, make)
    })
    .await
}
