//! Accepting connections, and serving each until it ends, idles, stalls or must make way.

use crate::server::limits::{ConnectionPermit, Connections};
use crate::server::tasks::Tasks;
use axum::http::{Request, StatusCode, header};
use axum::response::Response;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{convert::Infallible, net::IpAddr, pin::pin, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

/// How long a connection may take to send a request's head, or sit idle. Proxies give up on theirs after 60 s.
const IDLE: Duration = Duration::from_secs(75);
/// How long a client may take none of its answer.
const STALLED: Duration = Duration::from_secs(20);
/// The largest head of a request, in bytes.
const HEAD: usize = 64 << 10;

/// Answers a request that came from this address.
pub trait Handler: Fn(IpAddr, Request<Incoming>) -> Self::Answer + Copy + Send + Sync + 'static {
    type Answer: Future<Output = Response> + Send;
}

impl<H, A> Handler for H
where
    H: Fn(IpAddr, Request<Incoming>) -> A + Copy + Send + Sync + 'static,
    A: Future<Output = Response> + Send,
{
    type Answer = A;
}

#[derive(Clone, Copy)]
pub struct Acceptor<H> {
    pub tasks: &'static Tasks,
    pub connections: &'static Connections,
    pub handler: H,
}

impl<H: Handler> Acceptor<H> {
    pub fn start(self, listener: TcpListener) {
        // Only the task holds the listener, so the port closes when the task ends, as the shutdown begins.
        let listener = Arc::new(listener);
        self.tasks.keep_running("accept", move || self.accept(listener.clone()));
    }

    async fn accept(self, listener: Arc<TcpListener>) {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    if let Some(permit) = self.connections.admit(peer.ip().into()) {
                        self.tasks.clients.spawn(self.serve(stream, peer.ip(), Arc::new(permit)));
                    }
                    // This lets an evicted connection close, and free its file, before the next is accepted.
                    tokio::task::yield_now().await;
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    async fn serve(self, stream: TcpStream, peer: IpAddr, permit: Arc<ConnectionPermit>) {
        stream.set_nodelay(true).ok();
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(STALLED));
        let permit = &permit;
        let service = service_fn(|mut request: Request<Incoming>| async move {
            permit.set_idle(false);
            if request.headers().contains_key(header::UPGRADE) {
                // A websocket outlives this task. It takes the permit along, so that it still counts as a connection.
                request.extensions_mut().insert(permit.clone());
            }
            let response = (self.handler)(peer, request).await;
            permit.set_idle(response.status() != StatusCode::SWITCHING_PROTOCOLS);
            Ok::<_, Infallible>(response)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(HEAD);
        let stream = TokioIo::new(Box::pin(stream));
        let mut connection = pin!(http.serve_connection(stream, service).with_upgrades());
        tokio::select! {
            biased;
            _ = connection.as_mut() => {}
            () = permit.evicted() => {}
            () = self.tasks.stopping.cancelled() => {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        }
    }
}
