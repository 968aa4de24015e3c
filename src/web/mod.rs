//! The front that serves a night to the room. What a visitor may see is decided in `desk::audience`.

mod addresses;
mod body;
mod cache;
mod connections;
mod feed;
mod guard;
mod languages;
mod limits;
mod page_files;
mod places;
mod replies;
mod routes;
mod site;
mod socket;
mod workers;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use tokio::sync::oneshot;

use crate::desk::night::Hosting;
use crate::system::language::Language;
use site::Site;

/// Every network that this machine is on.
pub const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 8420);

/// Serves until it is dropped.
pub struct Server {
    address: SocketAddr,
    #[cfg_attr(not(feature = "window"), expect(dead_code, reason = "only the window counts visitors"))]
    site: Arc<Site>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// A port that is ours. Taking it first lets a front fail before it has begun to play.
pub struct Port {
    // Before the runtime, so that it is dropped first.
    listener: tokio::net::TcpListener,
    runtime: tokio::runtime::Runtime,
}

impl Port {
    pub fn take(address: SocketAddr) -> Result<Port> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { addresses::listen(address) })?;
        Ok(Port { listener, runtime })
    }
}

impl Server {
    #[cfg(feature = "window")]
    pub fn start(hosting: Arc<Hosting>, listen: SocketAddr) -> Result<Server> {
        Server::start_on(hosting, Port::take(listen)?)
    }

    pub fn start_on(hosting: Arc<Hosting>, Port { listener, runtime }: Port) -> Result<Server> {
        let address = listener.local_addr()?;
        let site = Arc::new(Site::start(hosting)?);
        let serving = connections::serve(listener, routes::all(&site), site.capacity.connections);
        let (stop, stopped) = oneshot::channel();
        // Dropping the runtime at its end closes every connection.
        let serve = move || {
            runtime.spawn(serving);
            // A visitor whose request has not been read gets English, whatever the window speaks.
            let _ = Language::english().speak(|| runtime.block_on(stopped));
        };
        let thread =
            std::thread::Builder::new().name("web".into()).spawn(serve).context(say!("page-host-no-thread"))?;
        tracing::info!("serving on {address}");
        Ok(Server { address, site, running: Some((stop, thread)) })
    }

    /// URLs for the room, the likeliest first. There is always one.
    pub fn addresses(&self) -> Vec<String> {
        addresses::for_room(self.address)
    }

    /// How many follow the live feed.
    #[cfg(feature = "window")]
    pub fn visitors(&self) -> usize {
        self.site.feed.readers()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            drop(thread.join());
        }
    }
}
