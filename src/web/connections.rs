//! Takes a bounded number of connections, and frees those that do nothing when the room is crowded.

use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::Router;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::socket::Socket;
use super::{limits, replies};
use crate::desk::audience::Refusal;

/// Those beyond the limit, which are open only to be told so.
const REFUSALS_AT_ONCE: usize = 24;
/// Most requests are over in a moment, so a place is worth a short wait.
const WAIT_FOR_PLACE: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_secs(1);
/// In place of [`limits::SILENCE`], when hardly a place is free.
const SILENCE_WHEN_FULL: Duration = Duration::from_secs(3);
/// How long a visitor has to read its last answer.
const LAST_READ: Duration = Duration::from_secs(2);
const LAST_READ_WHEN_FULL: Duration = Duration::from_millis(250);

/// Where a request came from.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

#[derive(Clone)]
struct Occupancy {
    places: Arc<Semaphore>,
    capacity: usize,
}

impl Occupancy {
    fn is_crowded(&self) -> bool {
        self.places.available_permits() < self.capacity / 2
    }

    fn is_nearly_full(&self) -> bool {
        self.places.available_permits() <= self.capacity / 8
    }

    async fn place(&self, patience: Duration) -> Option<OwnedSemaphorePermit> {
        let at_once = self.places.clone().try_acquire_owned().ok();
        if at_once.is_some() || patience.is_zero() {
            return at_once;
        }
        timeout(patience, self.places.clone().acquire_owned()).await.ok()?.ok()
    }
}

pub async fn serve(listener: TcpListener, router: Router, capacity: usize) {
    let occupancy = Occupancy { places: Arc::new(Semaphore::new(capacity)), capacity };
    let refusals = Arc::new(Semaphore::new(REFUSALS_AT_ONCE));
    let mut patience = WAIT_FOR_PLACE;
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The visitor has gone again, or the system is short of files for a moment.
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        let socket = Socket::new(stream, limits::UNREAD);
        if let Some(place) = occupancy.place(patience).await {
            patience = WAIT_FOR_PLACE;
            tokio::spawn(converse(socket, Peer(peer.ip().to_canonical()), router.clone(), occupancy.clone(), place));
        } else if let Ok(turn) = refusals.clone().acquire_owned().await {
            patience = Duration::ZERO;
            tokio::spawn(async move {
                socket.close(&replies::as_raw_http(&Refusal::Busy), LAST_READ_WHEN_FULL).await;
                drop(turn);
            });
        }
    }
}

async fn converse(socket: Socket, peer: Peer, router: Router, occupancy: Occupancy, _place: OwnedSemaphorePermit) {
    let began = Instant::now();
    let has_asked = Arc::new(AtomicBool::new(false));
    let service = service_fn({
        let has_asked = has_asked.clone();
        let router = TowerToHyperService::new(router);
        move |mut request: hyper::Request<Incoming>| {
            has_asked.store(true, Ordering::Relaxed);
            request.extensions_mut().insert(peer);
            router.call(request)
        }
    });
    let mut is_kept_alive = !occupancy.is_crowded();
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::SILENCE)
        .max_header_size(limits::HEADER_BYTES)
        .max_buf_size(2 * limits::HEADER_BYTES)
        .keep_alive(is_kept_alive)
        .serve_connection(TokioIo::new(socket), service);
    let is_too_slow = loop {
        match timeout(LOOK_EVERY, &mut connection).await {
            Ok(outcome) => break outcome.is_err_and(|error| error.is_timeout()),
            Err(_) if !has_asked.load(Ordering::Relaxed) => {
                if occupancy.is_nearly_full() && began.elapsed() >= SILENCE_WHEN_FULL {
                    return;
                }
            }
            Err(_) => {
                if is_kept_alive && occupancy.is_crowded() {
                    is_kept_alive = false;
                    Pin::new(&mut connection).graceful_shutdown();
                }
            }
        }
    };
    let socket = connection.into_parts().io.into_inner();
    // A browser opens connections that it may never use, and those are owed no answer.
    let is_owed_answer = is_too_slow && socket.has_spoken && !has_asked.load(Ordering::Relaxed);
    let last_words = if is_owed_answer { replies::as_raw_http(&Refusal::TooSlow) } else { Vec::new() };
    socket.close(&last_words, LAST_READ).await;
}
