//! Accepting connections, never more than the process has descriptors for, and closing idle ones.

use std::{pin::pin, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{Semaphore, watch},
    time::sleep,
};

use crate::message::log;

/// How long a client may take over its next request's headers, and then over the body.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// Even a crowded server gives a new connection this long to say what it wants.
const GRACE: Duration = Duration::from_secs(1);

const MAX_DESCRIPTORS: u64 = 4_096;
/// For the database, the listener and the runtime.
const OWN_DESCRIPTORS: usize = 32;
const MAX_STREAMS: usize = 600;

#[derive(Clone, Copy)]
pub struct Limits {
    connections: usize,
    /// Streams last, so they may not take the connections that moves need.
    pub streams: usize,
}

impl Limits {
    pub fn of_this_process() -> Result<Self> {
        let allowed = rlimit::increase_nofile_limit(MAX_DESCRIPTORS)
            .context("cannot learn how many files may be open")?;
        let connections = (allowed.min(MAX_DESCRIPTORS) as usize).saturating_sub(OWN_DESCRIPTORS);
        ensure!(connections >= 8, "{allowed} open files are too few; raise `ulimit -n`");
        Ok(Self { connections, streams: (connections * 2 / 3).min(MAX_STREAMS) })
    }
}

pub async fn serve(listener: TcpListener, router: Router, limits: Limits) -> Result<()> {
    let slots = Arc::new(Semaphore::new(limits.connections));
    let crowded = watch::Sender::new(false);
    loop {
        if slots.available_permits() == 0 {
            crowded.send_replace(true);
        }
        let slot = slots.clone().acquire_owned().await?;
        crowded.send_if_modified(std::mem::take);

        match listener.accept().await {
            Ok((socket, _)) => {
                let conversation = converse(socket, router.clone(), crowded.subscribe());
                tokio::spawn(async move {
                    conversation.await;
                    drop(slot);
                });
            }
            Err(error) => {
                log(format_args!("cannot accept a connection: {error}"));
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Answers one connection's requests. When others are waiting for its slot, it ends as soon as it
/// is idle.
async fn converse(socket: TcpStream, router: Router, mut crowded: watch::Receiver<bool>) {
    // Pushed events are small, and should not wait to be sent together.
    _ = socket.set_nodelay(true);
    // A phone that has left the network would count as connected for a quarter of an hour.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(2 * PATIENCE));

    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .serve_connection(TokioIo::new(socket), TowerToHyperService::new(router))
    );
    let slot_is_needed = async {
        sleep(GRACE).await;
        _ = crowded.wait_for(|&crowded| crowded).await;
    };
    tokio::select! {
        _ = &mut connection => return,
        () = slot_is_needed => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
