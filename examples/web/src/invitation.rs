//! How another device finds a table: the server's addresses, and a link as a QR code.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
};

use axum::{
    http::{Uri, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg};
use socket2::SockRef;
use tokio::net::TcpListener;

use crate::refusal::Refusal;

/// `0.0.0.0` can be listened on but not opened, so it gives way to each of this computer's addresses.
/// No address tells whether friends can reach it, so they are in the system's order, with loopback last.
pub fn addresses_to_open(listener: &TcpListener) -> io::Result<Vec<SocketAddr>> {
    let listening = listener.local_addr()?;
    if !listening.ip().is_unspecified() {
        return Ok(vec![listening]);
    }
    let takes_ipv4 = listening.is_ipv4() || !SockRef::from(listener).only_v6()?;
    let mut ips: Vec<_> = (if_addrs::get_if_addrs().unwrap_or_default().iter())
        .filter(|interface| interface.is_oper_up() && !interface.is_link_local())
        .map(|interface| interface.ip())
        .filter(|ip| !ip.is_loopback())
        .filter(|ip| if ip.is_ipv4() { takes_ipv4 } else { listening.is_ipv6() })
        .collect();
    ips.push(if takes_ipv4 { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    Ok(ips.into_iter().map(|ip| SocketAddr::new(ip, listening.port())).collect())
}

/// A link to this server, as an SVG picture. Only the client knows the origin that works for its
/// friends, since there may be a proxy in between.
pub fn qr_code(origin: &str, path: &str) -> Result<Response, Refusal> {
    let wrong = || Refusal::invalid("bad_request", "`origin` is like http://192.168.1.5:8080");
    let uri: Uri = origin.parse().map_err(|_| wrong())?;
    let (Some(scheme @ ("http" | "https")), Some(host), "/") =
        (uri.scheme_str(), uri.authority(), uri.path())
    else {
        return Err(wrong());
    };
    let code = QrCode::new(format!("{scheme}://{host}{path}")).map_err(|_| wrong())?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
}
