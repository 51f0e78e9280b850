//! How another device finds a table: the server's address, and a link as a QR code.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::{
    http::{Uri, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use qrcode::{QrCode, render::svg};

use crate::refusal::Refusal;

/// `0.0.0.0` can be listened on but not opened, so it gives way to this computer's address on its
/// network, if it has one.
pub fn address_to_open(listening: SocketAddr) -> SocketAddr {
    if !listening.ip().is_unspecified() {
        return listening;
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = (interfaces.iter())
        .filter(|interface| interface.is_oper_up() && !interface.is_link_local())
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() == listening.is_ipv4());
    let best = addresses.min_by_key(|&ip| unlikeliness(ip));
    SocketAddr::new(best.unwrap_or(Ipv4Addr::LOCALHOST.into()), listening.port())
}

/// Home networks use 192.168 and 10, while containers and tunnels tend to use the rest.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 1,
        _ if ip.is_loopback() => 3,
        _ => 2,
    }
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
