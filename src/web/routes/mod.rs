//! Every route that there is. Scripts depend on them: add, and change none.

mod entrants;
mod spectators;

use std::sync::Arc;

use axum::Router;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::request::Parts;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

use super::site::Site;
use super::{guard, page_files, replies};
use crate::desk::audience::Refusal;

pub fn all(site: &Arc<Site>) -> Router {
    let page = page_files::ALL.iter().fold(Router::new(), |router, &(path, text)| {
        router.route(path, get(move || async move { replies::of_type(page_files::type_of(path), text) }))
    });
    page.route("/assets/messages.json", get(spectators::messages))
        .route("/api/summary", get(spectators::summary))
        .route("/api/night", get(spectators::night))
        .route("/api/table", get(spectators::table))
        .route("/api/boards", get(spectators::boards))
        .route("/api/live", get(spectators::live))
        .route("/api/look", get(spectators::look))
        .route("/api/guide", get(spectators::guide))
        .route("/api/starters/{file}", get(spectators::starter))
        .route("/api/games", get(spectators::games))
        .route("/api/games/{id}", get(spectators::game))
        .route("/api/join", post(entrants::join))
        .route("/api/me", get(entrants::me))
        .route("/api/me/uploads", post(entrants::hand_in))
        .route("/api/me/uploads/{version}/source", get(entrants::source))
        .route("/api/me/uploads/{version}/trial", get(entrants::trial))
        .route("/api/me/games", get(entrants::games))
        .route("/api/me/games/{id}", get(entrants::game))
        .route("/api/me/games/{id}/review", get(entrants::review).post(entrants::ask_for_review))
        .route("/api/me/challenges", get(entrants::challenges).post(entrants::challenge))
        .fallback(|| async { Refusal::NotFound })
        .method_not_allowed_fallback(|| async { Refusal::WrongMethod })
        .layer(from_fn_with_state(site.clone(), guard::guard))
        .with_state(site.clone())
}

/// The part of a path that varies. With one that cannot be read, the path leads nowhere.
struct Part<T>(T);

impl<T: serde::de::DeserializeOwned + Send> FromRequestParts<Arc<Site>> for Part<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Part<T>, Refusal> {
        Path::<T>::from_request_parts(parts, site).await.map(|Path(part)| Part(part)).map_err(|_| Refusal::NotFound)
    }
}

type Asked<T> = Result<Query<T>, QueryRejection>;

fn understood<T>(asked: Asked<T>) -> Result<T, Refusal> {
    asked.map(|Query(query)| query).map_err(|rejection| Refusal::BadRequest(rejection.body_text()))
}
