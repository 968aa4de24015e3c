//! Reading a request's body within its limits of size and time.

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use super::limits;
use crate::desk::audience::Refusal;

/// A body that says that it is too large is refused before any of it is read.
pub async fn read(body: Body, limit: u64) -> Result<Vec<u8>, Refusal> {
    if body.size_hint().lower() > limit {
        return Err(Refusal::larger_than(limit));
    }
    let end = Instant::now() + limits::WHOLE_BODY;
    let mut pieces = body.into_data_stream();
    let mut bytes = Vec::new();
    loop {
        let next = timeout_at(end.min(Instant::now() + limits::SILENCE), pieces.next()).await;
        let Some(piece) = next.map_err(|_| Refusal::TooSlow)? else { return Ok(bytes) };
        let piece = piece.map_err(|_| Refusal::BadRequest("it was cut off".into()))?;
        if (bytes.len() + piece.len()) as u64 > limit {
            return Err(Refusal::larger_than(limit));
        }
        bytes.extend_from_slice(&piece);
    }
}

/// JSON, whatever type the request gives it.
pub async fn form<T: DeserializeOwned>(body: Body) -> Result<T, Refusal> {
    let bytes = read(body, limits::FORM_BYTES).await?;
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    serde_json::from_slice(json).map_err(|error| Refusal::BadRequest(error.to_string()))
}
