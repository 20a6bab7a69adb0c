//! The page's guards, and its responses. It is served on loopback only, under a random token.

use std::fs::File;
use std::io::{self, Read, Write};
use std::net::Ipv4Addr;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tiny_http::{Method, Request, Server, StatusCode};

/// Enough to name every photo of a large book in one change.
pub const MAX_BODY_BYTES: usize = 4 << 20;

/// Sent with every answer. With `no-referrer`, browsers would send `Origin: null`.
const POLICY: &str = "\
Content-Security-Policy: default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'\r
Cross-Origin-Resource-Policy: same-origin\r
Referrer-Policy: same-origin\r
X-Content-Type-Options: nosniff\r
Cache-Control: no-store\r
";

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn listen() -> Result<(Server, Guard)> {
        let server = Server::http((Ipv4Addr::LOCALHOST, 0))
            .map_err(|error| anyhow!("cannot serve the page: {error}"))?;
        let port = server.server_addr().to_ip().context("the page has no port")?.port();
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|error| anyhow!("cannot make a token: {error}"))?;
        Ok((server, Guard { port, token: format!("{:032x}", u128::from_le_bytes(random)) }))
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    /// The path after the token, if the request comes from the page itself. The host check stops a
    /// site that points its own name at loopback, and the origin check one that posts from afar.
    pub fn admit<'p>(&self, request: &Request, path: &'p str) -> Option<&'p str> {
        let value = |name| {
            let header = request.headers().iter().find(|header| header.field.equiv(name));
            header.map(|header| header.value.as_str())
        };
        let is_own = |host: &&str| {
            ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{}", self.port))
        };
        let host = value("Host").filter(is_own)?;
        let is_from_page = match value("Origin") {
            Some(origin) => origin.strip_prefix("http://") == Some(host),
            None => *request.method() == Method::Get,
        };
        let (token, rest) = path.strip_prefix('/')?.split_once('/')?;
        (is_from_page && token == self.token).then_some(rest)
    }
}

pub fn read_json<T: DeserializeOwned>(request: &mut Request) -> Result<T, Response> {
    let mut body = Vec::new();
    let read = request.as_reader().take(MAX_BODY_BYTES as u64).read_to_end(&mut body);
    let value = read.map_err(anyhow::Error::from).and_then(|_| Ok(serde_json::from_slice(&body)?));
    value.map_err(|error| Response::refusal(400, &format!("not a request of the page's: {error}")))
}

pub struct Response {
    status: u16,
    /// Lines, each with its ending.
    headers: String,
    length: u64,
    body: Box<dyn Read>,
}

impl Response {
    pub fn new(kind: &str, body: impl Into<Vec<u8>>) -> Response {
        let (headers, body) = (format!("Content-Type: {kind}\r\n"), body.into());
        Response {
            status: 200,
            headers,
            length: body.len() as u64,
            body: Box::new(io::Cursor::new(body)),
        }
    }

    pub fn json(value: &impl Serialize) -> Result<Response> {
        Ok(Response::new("application/json", serde_json::to_vec(value)?))
    }

    /// A file to download, which is never held in memory.
    pub fn attachment(kind: &str, file: File) -> Result<Response> {
        let headers = format!("Content-Type: {kind}\r\nContent-Disposition: attachment\r\n");
        Ok(Response { status: 200, headers, length: file.metadata()?.len(), body: Box::new(file) })
    }

    pub fn refusal(status: u16, cause: &str) -> Response {
        Response { status, ..Response::new("text/plain; charset=utf-8", cause) }
    }

    /// Written here because the library will not say `Connection: close`. Its thread pool can leave
    /// a new connection waiting until another one closes, which a browser's otherwise never do.
    pub fn send(self, mut connection: impl Write) -> io::Result<()> {
        let Response { status, headers, length, mut body } = self;
        let reason = StatusCode(status).default_reason_phrase();
        write!(
            connection,
            "HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Length: {length}\r\n\
             {POLICY}{headers}\r\n"
        )?;
        io::copy(&mut body, &mut connection)?;
        connection.flush()
    }
}
