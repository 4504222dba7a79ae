//! Starting, accepting connections, and stopping.

use super::{Routes, answer, files, routes};
use crate::server::metrics::Metrics;
use crate::server::{App, Settings, Store};
use axum::{Router, http::header, routing::get};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{convert::Infallible, error::Error, io, io::Write, net::IpAddr, pin::pin, time::Duration};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

/// How long a connection may take to send a request's head, or sit idle. Proxies give up on theirs after 60 s.
const IDLE: Duration = Duration::from_secs(75);
/// The largest head of a request, in bytes.
const HEAD: usize = 64 << 10;
/// How many connections may wait to be accepted, as when every page comes back after a restart.
const BACKLOG: u32 = 4096;
/// How long a shutdown waits for the requests under way.
const GRACE: Duration = Duration::from_secs(10);

/// Runs the site until it is told to stop.
pub async fn serve(settings: Settings) -> Result<(), Box<dyn Error>> {
    settings.start_logging();
    // Each socket is a file, and many systems start a program with room for only 1,024.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let location = settings.database.location()?;
    let listener = bind(&settings.addr(), "--addr").await?;
    let metrics_listener = match &settings.metrics_addr {
        Some(address) => Some(bind(address, "--metrics-addr").await?),
        None => None,
    };
    let mut told_to_stop = pin!(stop_signal()?);
    let app = App::start(settings, listener.local_addr()?, files::release(), Store::open(&location).await?);

    if !files::are_built() {
        tracing::warn!(
            "this program was built without the site's files, so its pages take no input; use scripts/build"
        );
    }
    tracing::info!(address = %app.address, database = %location, release = app.release, "started");
    // Whoever started the server may have stopped reading.
    writeln!(io::stdout(), "Fairy Race is at http://{}", app.address).ok();
    if let Some(address) = app.network_address() {
        writeln!(io::stdout(), "Other devices on this network reach it at http://{address}").ok();
    }
    if let Some(listener) = metrics_listener {
        writeln!(io::stdout(), "Metrics are at http://{}/metrics", listener.local_addr()?).ok();
        app.spawn(serve_metrics(app, listener));
    }

    app.spawn(accept(app, Box::leak(Box::new(routes())), listener));
    told_to_stop.as_mut().await;
    tracing::info!("stopping");
    app.stopping.cancel();
    app.clients.close();
    tokio::time::timeout(GRACE, app.clients.wait()).await.ok();
    tokio::time::timeout(GRACE, app.store.close()).await.ok();
    Ok(())
}

async fn bind(address: &str, flag: &str) -> Result<TcpListener, String> {
    let found = tokio::net::lookup_host(address).await.ok();
    let found = found.and_then(|all| all.min_by_key(|address| address.is_ipv6()));
    let found = found.ok_or_else(|| format!("{flag} takes HOST:PORT, such as 127.0.0.1:3000, not \"{address}\""))?;
    let listen = || {
        let socket = if found.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(found)?;
        socket.listen(BACKLOG)
    };
    listen().map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("{address} is in use; stop the program that has it, or give {flag} another port")
        }
        _ => format!("cannot listen on {address}: {error}; give {flag} another address"),
    })
}

async fn accept(app: &'static App, routes: &'static Routes, listener: TcpListener) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(app.clients.spawn(converse(app, routes, stream, peer.ip()))),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(app: &'static App, routes: &'static Routes, stream: TcpStream, peer: IpAddr) {
    stream.set_nodelay(true).ok();
    let service = service_fn(|request| async move { Ok::<_, Infallible>(answer(app, routes, peer, request).await) });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(HEAD);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

async fn serve_metrics(app: &'static App, listener: TcpListener) {
    let metrics = async || {
        app.metrics.cached_games.set(app.rooms.count() as i64);
        app.metrics.bot_queue.set(app.bots.waiting() as i64);
        ([(header::CONTENT_TYPE, Metrics::CONTENT_TYPE)], app.metrics.text())
    };
    axum::serve(listener, Router::new().route("/metrics", get(metrics))).await.ok();
}

/// Listens from the moment that it is called, so that no signal finds the server running and deaf.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
