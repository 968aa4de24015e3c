//! Reading a request's body within its limits of size and time.

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use super::limits;
use crate::desk::audience::Refusal;

/// A body that says that it is too large is refused before any of it is read.
pub async fn read(body: Body, limit: u64) -> Result<Vec<u8>, Refusal> {
    read_until(body, limit, Instant::now() + limits::WHOLE_BODY).await
}

async fn read_until(body: Body, limit: u64, end: Instant) -> Result<Vec<u8>, Refusal> {
    if body.size_hint().lower() > limit {
        return Err(Refusal::larger_than(limit));
    }
    let mut pieces = body.into_data_stream();
    let mut bytes = Vec::new();
    loop {
        let next = timeout_at(end.min(Instant::now() + limits::SILENCE), pieces.next()).await;
        let Some(piece) = next.map_err(|_| Refusal::TooSlow)? else { return Ok(bytes) };
        let piece = piece.map_err(|_| Refusal::BadRequest(say!("page-host-cut-off").into()))?;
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_body_that_trickles_without_end_is_given_up() {
        let trickle = futures_util::stream::repeat(()).then(|()| async {
            tokio::time::sleep(Duration::from_millis(2)).await;
            std::io::Result::Ok("x")
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let end = Instant::now() + Duration::from_millis(20);
        let outcome = runtime.block_on(read_until(Body::from_stream(trickle), 1000, end));
        assert!(matches!(outcome, Err(Refusal::TooSlow)));
    }
}
