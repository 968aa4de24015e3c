//! The night that is open to the room. A thread of its own starts and stops it, since both can take seconds.

use std::net::SocketAddr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::desk::Runs;
use crate::desk::night::Hosting;
use crate::store::GameId;
use crate::store::nights::NightId;
use crate::ui::backend::CommandSender;
use crate::ui::{Command, background};
use crate::web::Server;

/// How often the visitors are counted and the computer's addresses are read.
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// A game on the projector, and how many of its turns the room has seen.
pub type OnScreen = Option<(GameId, usize)>;

#[derive(Clone, PartialEq)]
pub struct OpenRoom {
    pub night: NightId,
    /// The one that the room is told.
    pub address: String,
    pub addresses: Vec<String>,
    pub visitors: usize,
    pub trouble: Option<String>,
}

impl OpenRoom {
    /// As a person types it.
    pub fn short_address(&self) -> &str {
        short(&self.address)
    }

    pub fn join_link(&self, code: &str) -> String {
        format!("{}#code={code}", self.address)
    }

    pub fn sign_in_link(&self, token: &str) -> String {
        format!("{}#token={token}", self.address)
    }
}

pub fn short(address: &str) -> &str {
    address.trim_start_matches("http://").trim_end_matches('/')
}

#[derive(Clone, Default, PartialEq)]
pub enum RoomState {
    #[default]
    Closed,
    Opening,
    Open(OpenRoom),
    Closing,
}

impl RoomState {
    pub fn open(&self) -> Option<&OpenRoom> {
        if let RoomState::Open(room) = self { Some(room) } else { None }
    }

    pub fn open_for(&self, night: NightId) -> Option<&OpenRoom> {
        self.open().filter(|room| room.night == night)
    }
}

pub enum Request {
    /// In place of the night that is open.
    Open(NightId, SocketAddr),
    /// An open room listens there from now on.
    Move(SocketAddr),
    Close,
    /// The organizer has changed the night.
    Wake,
    Announce(String),
    Show(OnScreen),
}

/// Dropping it closes the room, and waits for that.
pub struct Room {
    requests: Option<Sender<Request>>,
    state: Arc<Mutex<RoomState>>,
    thread: Option<JoinHandle<()>>,
    /// As the thread was last told.
    on_screen: OnScreen,
}

impl Room {
    pub fn new(command_sender: CommandSender, runs: Arc<Runs>) -> Room {
        let (requests, inbox) = channel();
        let state = Arc::<Mutex<RoomState>>::default();
        let shared = state.clone();
        let thread = std::thread::spawn(move || {
            let keeper = Keeper { served: None, announced: None, on_screen: None, state: shared, runs, command_sender };
            keeper.serve(&inbox);
        });
        Room { requests: Some(requests), state, thread: Some(thread), on_screen: None }
    }

    pub fn state(&self) -> RoomState {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn follow_projector(&mut self, shown: OnScreen) {
        if std::mem::replace(&mut self.on_screen, shown) != shown {
            self.ask(Request::Show(shown));
        }
    }

    pub fn ask(&self, request: Request) {
        // The thread ends only when this is dropped.
        let _ = self.requests.as_ref().map(|requests| requests.send(request));
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.requests = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The server stops first, so that it takes no upload which nobody would check.
struct Served {
    server: Server,
    hosting: Arc<Hosting>,
}

struct Keeper {
    served: Option<Served>,
    /// The address that the organizer has chosen.
    announced: Option<String>,
    on_screen: OnScreen,
    state: Arc<Mutex<RoomState>>,
    runs: Arc<Runs>,
    command_sender: CommandSender,
}

impl Keeper {
    fn serve(mut self, requests: &Receiver<Request>) {
        let context = self.command_sender.context.clone();
        loop {
            let patience = if self.served.is_some() { LOOK_EVERY } else { Duration::MAX };
            match requests.recv_timeout(patience) {
                Ok(request) => _ = background::guard(&context, || self.take(request)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.publish(self.served.as_ref().map_or(RoomState::Closed, |served| self.describe(served)));
        }
    }

    fn take(&mut self, request: Request) {
        match request {
            Request::Open(night, listen) => {
                self.publish(RoomState::Opening);
                if let Err(error) = self.open(night, listen) {
                    self.command_sender.send(Command::Complain(say!("night-room-not-opened", error)));
                }
            }
            Request::Move(listen) => {
                if let Some(night) = self.served.as_ref().map(|served| served.hosting.night()) {
                    self.take(Request::Open(night, listen));
                }
            }
            Request::Close => {
                self.publish(RoomState::Closing);
                self.served = None;
            }
            Request::Wake => self.served.iter().for_each(|served| served.hosting.wake()),
            Request::Announce(address) => self.announced = Some(address),
            Request::Show(shown) => {
                self.on_screen = shown;
                self.served.iter().for_each(|served| served.hosting.set_on_screen(shown));
            }
        }
    }

    fn open(&mut self, night: NightId, listen: SocketAddr) -> anyhow::Result<()> {
        let kept = self.served.take().map(|served| served.hosting).filter(|hosting| hosting.night() == night);
        let hosting = match kept {
            Some(hosting) => hosting,
            None => Arc::new(Hosting::start(&self.command_sender.home, night, self.runs.clone())?),
        };
        hosting.set_on_screen(self.on_screen);
        self.served = Some(Served { server: Server::start(hosting.clone(), listen)?, hosting });
        Ok(())
    }

    fn describe(&self, Served { server, hosting }: &Served) -> RoomState {
        let addresses = server.addresses();
        let address = self.announced.as_ref().filter(|chosen| addresses.contains(chosen)).or(addresses.first());
        RoomState::Open(OpenRoom {
            night: hosting.night(),
            address: address.cloned().unwrap_or_default(),
            addresses,
            visitors: server.visitors(),
            trouble: hosting.trouble(),
        })
    }

    fn publish(&self, new: RoomState) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if *state != new {
            *state = new;
            drop(state);
            self.command_sender.context.request_repaint();
        }
    }
}
