//! What every request passes first: is it meant for us, from our own page, and within its rate?
//! All that follows is done in the language that it asks for.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::connections::Peer;
use super::languages;
use super::site::Site;
use crate::desk::audience::Refusal;
use crate::store::nights::EntrantId;

const SAFETY_HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let language = languages::asked_for(request.headers());
    let answer = async move {
        match admit(&site, peer, request.uri().path(), request.headers()) {
            Ok(()) => next.run(request).await,
            Err(refusal) => refusal.into_response(),
        }
    };
    let mut response = languages::speaking(language, answer).await;
    for (name, value) in SAFETY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn admit(site: &Site, Peer(address): Peer, path: &str, headers: &HeaderMap) -> Result<(), Refusal> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text("host").filter(|host| is_ours(host)).ok_or(Refusal::ForeignHost)?;
    if text("origin").is_some_and(|origin| !origin.eq_ignore_ascii_case(&format!("http://{host}"))) {
        return Err(Refusal::ForeignOrigin);
    }
    // Another site may link to the page. Its files cost no more to send than to refuse.
    if !path.starts_with("/api/") {
        return Ok(());
    }
    if text("sec-fetch-site").is_some_and(|from| !["same-origin", "none"].contains(&from)) {
        return Err(Refusal::ForeignOrigin);
    }
    match token(headers).map(|token| site.last_holder_of(token)) {
        Some(Some(entrant)) => site.rates.entrants.charge(entrant),
        Some(None) => site.rates.newcomers.charge(address),
        None if path == "/api/join" => site.rates.newcomers.charge(address),
        None => site.rates.spectators.charge(address),
    }
}

/// A name from the internet could be pointed at this machine, and its pages would then count as ours.
fn is_ours(host: &str) -> bool {
    let with_port = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(host, |(name, _)| name).to_ascii_lowercase();
    match name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(six) => six.parse::<Ipv6Addr>().is_ok(),
        None => name.parse::<Ipv4Addr>().is_ok() || name == "localhost" || name.ends_with(".local"),
    }
}

fn token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The entrant whose token came with the request.
pub struct Me(pub EntrantId);

impl FromRequestParts<Arc<Site>> for Me {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Me, Refusal> {
        site.holder_of(token(&parts.headers).ok_or(Refusal::NoToken)?).await.map(Me)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_and_names_of_the_local_network_are_ours() {
        for host in ["192.168.1.20:8420", "10.0.0.2", "[::1]:8420", "[::1]", "LocalHost:80", "adas-laptop.local:8420"] {
            assert!(is_ours(host), "{host}");
        }
        for host in ["", "club.example", "127.0.0.1.example:80", "localhost.example", "[example]", "a.local.example"] {
            assert!(!is_ours(host), "{host}");
        }
    }
}
