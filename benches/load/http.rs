//! As little of an HTTP client as the load needs, so that it is not the limit. Connections are pooled, as by a proxy.

use crate::Result;
use std::{cell::RefCell, collections::VecDeque, net::SocketAddr};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::{net::TcpStream, sync::Semaphore};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig};

const CONNECTIONS: usize = 256;

pub type Socket = WebSocketStream<TcpStream>;

pub struct Client {
    address: SocketAddr,
    /// Used in turn, so that none is idle for long enough to be closed.
    idle: RefCell<VecDeque<TcpStream>>,
    permits: Semaphore,
}

pub struct Reply {
    /// Empty unless the server set one.
    pub cookie: String,
    pub body: Vec<u8>,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, idle: RefCell::default(), permits: Semaphore::new(CONNECTIONS) }
    }

    pub async fn call(&self, function: &str, cookie: &str, body: &str) -> Result<Reply> {
        self.request(&format!("/api/{function}"), cookie, body).await
    }

    /// A POST, or a GET if `body` is empty. Any answer but a 200 is an error.
    pub async fn request(&self, path: &str, cookie: &str, body: &str) -> Result<Reply> {
        let _permit = self.permits.acquire().await?;
        let idle = self.idle.borrow_mut().pop_front();
        let mut stream = match idle {
            Some(stream) => stream,
            None => self.connect().await?,
        };
        let (method, host, length) = (if body.is_empty() { "GET" } else { "POST" }, self.address, body.len());
        let request = format!(
            "{method} {path} HTTP/1.1\r\nhost: {host}\r\norigin: http://{host}\r\ncookie: {cookie}\r\n\
             accept: application/json\r\ncontent-type: application/json\r\ncontent-length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).await?;
        let mut bytes = Vec::with_capacity(2048);
        while stream.read_buf(&mut bytes).await? > 0 {
            if let Some(reply) = parse(&bytes)? {
                self.idle.borrow_mut().push_back(stream);
                return Ok(reply);
            }
        }
        Err("the server closed the connection".into())
    }

    pub async fn socket(&self, path: &str, cookie: &str) -> Result<Socket> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request()?;
        request.headers_mut().insert("cookie", cookie.parse()?);
        let config = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(0);
        Ok(tokio_tungstenite::client_async_with_config(request, self.connect().await?, Some(config)).await?.0)
    }

    async fn connect(&self) -> Result<TcpStream> {
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }
}

/// `None` until the answer is whole.
fn parse(bytes: &[u8]) -> Result<Option<Reply>> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = head.parse(bytes)? else { return Ok(None) };
    let header =
        |name| head.headers.iter().find(|header| header.name == name).map_or(Ok(""), |h| str::from_utf8(h.value));
    let Some(body) = bytes.get(start..start + header("content-length")?.parse::<usize>()?) else { return Ok(None) };
    if head.code != Some(200) {
        return Err(String::from_utf8_lossy(bytes).into());
    }
    Ok(Some(Reply { cookie: header("set-cookie")?.split(';').next().unwrap_or_default().into(), body: body.into() }))
}
