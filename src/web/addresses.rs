//! Where the server listens, and what the room must type to reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tokio::net::{TcpListener, TcpSocket};

/// A whole room may scan the QR code in the same second.
const BACKLOG: u32 = 4096;
/// Without a bound the system would keep megabytes of old snapshots for a reader that has fallen asleep.
const SEND_BUFFER: u32 = 64 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("{}", say!("page-host-port-in-use", port = _0))]
    Busy(u16),
    #[error("{}", say!("page-host-address-not-ours", address = _0))]
    NotOurs(IpAddr),
    #[error("{}", say!("page-host-port-forbidden", port = _0))]
    Forbidden(u16),
    #[error("{}", say!("page-host-cannot-listen", address = _0, error = _1))]
    Other(SocketAddr, io::Error),
}

/// Only inside a runtime.
pub fn listen(address: SocketAddr) -> Result<TcpListener, ListenError> {
    let open = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // So that a restart gets its port back at once. On Windows it would let two programs share one.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SEND_BUFFER)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    open().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => ListenError::Busy(address.port()),
        ErrorKind::AddrNotAvailable => ListenError::NotOurs(address.ip()),
        ErrorKind::PermissionDenied => ListenError::Forbidden(address.port()),
        _ => ListenError::Other(address, error),
    })
}

pub fn for_room(address: SocketAddr) -> Vec<String> {
    let hosts = if address.ip().is_unspecified() { likeliest_first(interfaces()) } else { vec![address.ip()] };
    hosts.into_iter().map(|host| format!("http://{}/", SocketAddr::new(host, address.port()))).collect()
}

fn interfaces() -> Vec<(String, IpAddr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let working = all.filter(|interface| interface.oper_status != if_addrs::IfOperStatus::Down);
    working.map(|interface| (interface.name.to_lowercase(), interface.ip())).collect()
}

/// Nobody types an IPv6 address from a projector, so those are left out.
fn likeliest_first(interfaces: Vec<(String, IpAddr)>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 12] =
        ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "tun", "utun", "wg", "tailscale", "zt"];
    let rank = |(name, address): (String, IpAddr)| {
        let IpAddr::V4(four) = address else { return None };
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        (!four.is_loopback()).then_some((is_virtual, four.is_link_local(), !four.is_private(), address))
    };
    let mut ranked: Vec<_> = interfaces.into_iter().filter_map(rank).collect();
    ranked.sort();
    ranked.dedup();
    let found: Vec<IpAddr> = ranked.into_iter().map(|(.., address)| address).collect();
    if found.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { found }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(interfaces: &[(&str, &str)]) -> Vec<String> {
        let interfaces = interfaces.iter().map(|(name, address)| ((*name).to_owned(), address.parse().unwrap()));
        likeliest_first(interfaces.collect()).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_rooms_network_comes_before_tunnels_and_containers() {
        let laptop = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        assert_eq!(order(&laptop), ["192.168.1.20", "169.254.3.4", "172.17.0.1"]);
        assert_eq!(order(&laptop[..1]), ["127.0.0.1"]);
    }
}
