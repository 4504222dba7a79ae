//! Starting and stopping.

use super::accept::Acceptor;
use super::dispatch::{answer, routes};
use crate::server::address::network_address;
use crate::server::limits::Connections;
use crate::server::log::Log;
use crate::server::metrics::Metrics;
use crate::server::{app::App, files::Files, settings::Settings, signal::stop_signal};
use axum::http::{Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use std::{error::Error, io, io::Write, net::IpAddr, pin::pin, time::Duration};
use tokio::net::{TcpListener, TcpSocket};

/// The files kept free for the database, the metrics and the runtime.
const OTHER_FILES: usize = 100;
const METRICS_CONNECTIONS: usize = 16;
/// How many connections may wait to be accepted, as when every page comes back after a restart.
const BACKLOG: u32 = 4096;
/// How long a shutdown waits for the requests under way.
const GRACE: Duration = Duration::from_secs(10);

/// Runs the site until it is told to stop.
pub async fn serve(settings: Settings, files: Files) -> Result<(), Box<dyn Error>> {
    let _log = Log::start(&settings.log, settings.log_json)?;
    // Each socket is a file, and many systems start a program with room for only 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(1024);
    let connections = &*Box::leak(Box::new(site_connections(&settings, open_files)));
    let location = settings.database.location()?;
    let listener = bind(&settings.addr(), "--addr").await?;
    let metrics_listener = match &settings.metrics_addr {
        Some(address) => Some(bind(address, "--metrics-addr").await?),
        None => None,
    };
    let mut told_to_stop = pin!(stop_signal()?);
    let app = tokio::select! {
        app = App::start(settings, listener.local_addr()?, files, &location) => app?,
        () = &mut told_to_stop => return Ok(()),
    };

    if !app.files.are_built() {
        tracing::warn!(
            "this program was built without the site's files, so its pages take no input; use scripts/build"
        );
    }
    tracing::info!(address = %app.address, database = %location, release = app.release, "started");
    // Whoever started the server may have stopped reading.
    writeln!(io::stdout(), "Fairy Race is at http://{}", app.address).ok();
    if let Some(address) = network_address(app.address) {
        writeln!(io::stdout(), "Other devices on this network reach it at http://{address}").ok();
    }
    if let Some(listener) = metrics_listener {
        writeln!(io::stdout(), "Metrics are at http://{}/metrics", listener.local_addr()?).ok();
        let handler = move |_: IpAddr, request: Request<Incoming>| answer_metrics(app, connections, request);
        let connections = Box::leak(Box::new(Connections::new(METRICS_CONNECTIONS, METRICS_CONNECTIONS)));
        Acceptor { tasks: app.tasks, connections, handler }.start(listener);
    }

    let routes = &*Box::leak(Box::new(routes()));
    let handler = move |peer: IpAddr, request: Request<Incoming>| answer(app, routes, peer, request);
    Acceptor { tasks: app.tasks, connections, handler }.start(listener);
    told_to_stop.as_mut().await;
    tracing::info!("stopping");
    app.tasks.stop(GRACE).await;
    tokio::time::timeout(GRACE, app.store.close()).await.ok();
    Ok(())
}

async fn bind(address: &str, flag: &str) -> Result<TcpListener, String> {
    let found = tokio::net::lookup_host(address).await.ok();
    // Where a name has both kinds of address, IPv4 is taken.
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

/// The limits on the site's connections, when the process may have this many files open.
fn site_connections(settings: &Settings, files: u64) -> Connections {
    let files = usize::try_from(files).unwrap_or(usize::MAX);
    let most = files.saturating_sub(OTHER_FILES).max(METRICS_CONNECTIONS);
    // Behind a proxy, every connection has the proxy's address.
    let limits_addresses = settings.rate_limit.get().is_some() && !settings.trust_proxy.is_trusted();
    let most_each = match settings.connection_limit.get() {
        Some(limit) if limits_addresses => most.div_ceil(2).min(limit.get() as usize),
        _ => most,
    };
    Connections::new(most, most_each)
}

async fn answer_metrics(app: &App, connections: &Connections, request: Request<Incoming>) -> Response {
    if request.uri().path() != "/metrics" {
        return StatusCode::NOT_FOUND.into_response();
    }
    app.metrics.cached_games.set(app.games.cache.count() as i64);
    app.metrics.bot_queue.set(app.bot_queue.waiting() as i64);
    let pools = [&app.quick_jobs, &app.reviews.pool, &app.long_games.pool];
    app.metrics.jobs.set(pools.iter().map(|pool| pool.load() as i64).sum());
    app.metrics.connections.set(connections.count() as i64);
    ([(header::CONTENT_TYPE, Metrics::CONTENT_TYPE)], app.metrics.text()).into_response()
}
