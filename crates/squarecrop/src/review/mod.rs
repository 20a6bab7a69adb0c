//! The review page's server. It listens on loopback only, under a random token, and a request
//! names a photo by its number in the batch, never by a path.

mod session;

use std::io::{self, Read, Write};
use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use tiny_http::{Method, Request, Server, StatusCode};

use self::session::Session;
use crate::batch::{Batch, Worker};
use crate::interrupt;
use crate::settings::Settings;
use crate::text::harmless;

/// As many as a browser opens connections.
const THREADS: usize = 6;
const MAX_BODY_BYTES: u64 = 1024;
/// A request that claims more is not even answered.
const MAX_DRAINED_BYTES: usize = 1 << 20;
/// How soon a waiting thread notices that the review is over.
const TICK: Duration = Duration::from_millis(100);

const JAVASCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 6] = [
    ("", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("main.js", JAVASCRIPT, include_str!("page/main.js")),
    ("book.js", JAVASCRIPT, include_str!("page/book.js")),
    ("grid.js", JAVASCRIPT, include_str!("page/grid.js")),
    ("editor.js", JAVASCRIPT, include_str!("page/editor.js")),
];

/// Sent with every answer. With `no-referrer`, browsers would send `Origin: null`.
const POLICY: &str = "\
Content-Security-Policy: default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'\r
Cross-Origin-Resource-Policy: same-origin\r
Referrer-Policy: same-origin\r
X-Content-Type-Options: nosniff\r
Cache-Control: no-store\r
";

struct Response {
    status: u16,
    /// Lines, each with its ending.
    headers: String,
    body: Vec<u8>,
}

struct Site<'a> {
    session: Session<'a>,
    port: u16,
    token: String,
    is_done: AtomicBool,
}

/// Returns after Done or Ctrl-C, once the squares in hand are written.
pub fn serve(batch: Batch, settings: &Settings, worker: &Worker) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, 0))
        .map_err(|error| anyhow!("cannot serve the review page: {error}"))?;
    let port = server.server_addr().to_ip().context("the review page has no port")?.port();
    let mut random = [0; 16];
    getrandom::fill(&mut random).map_err(|error| anyhow!("cannot make a token: {error}"))?;
    let token = format!("{:032x}", u128::from_le_bytes(random));
    let address = format!("http://127.0.0.1:{port}/{token}/");
    let session = Session::new(batch, settings, worker);
    let site = Site { session, port, token, is_done: AtomicBool::new(false) };

    say!("Review at {address}\nPress Done there, or Ctrl-C here, to finish.");
    if settings.open_browser
        && let Err(error) = open::that_detached(&address)
    {
        say!("Open that address in a browser: none could be started ({error}).");
    }
    thread::scope(|scope| {
        for _ in 1..THREADS {
            // Fewer threads only make the page slower.
            let _ = thread::Builder::new().spawn_scoped(scope, || site.answer_all(&server));
        }
        site.answer_all(&server);
    });
    site.session.summarise();
    Ok(())
}

impl Site<'_> {
    fn answer_all(&self, server: &Server) {
        while !self.is_done.load(Relaxed) && !interrupt::happened() {
            let Ok(Some(mut request)) = server.recv_timeout(TICK) else { continue };
            if request.body_length().is_some_and(|length| length > MAX_DRAINED_BYTES) {
                // Dropping it would have the library set aside memory for all that it claims.
                std::mem::forget(request);
                continue;
            }
            let response = self.answer(&mut request);
            // The browser may have stopped waiting.
            let _ = response.send(request.into_writer());
        }
    }

    fn answer(&self, request: &mut Request) -> Response {
        let url = request.url().to_owned();
        let path = url.split('?').next().unwrap_or_default();
        let Some(path) = self.admit(request, path) else {
            return refusal(403, "Open the address that squarecrop printed.");
        };
        let photo = path.split_once('/').and_then(|(what, id)| {
            Some((what, id.parse().ok().filter(|&id| self.session.has(id))?))
        });
        let result = match (request.method().clone(), path, photo) {
            (Method::Get, "book", _) => json(&self.session.book()),
            (Method::Get, _, Some(("square", id))) => self.session.square(id).map(jpeg),
            (Method::Get, _, Some(("photo", id))) => self.session.photo(id).map(|(file, size)| {
                let mut response = jpeg(file);
                response.headers += &format!("Photo-Size: {}x{}\r\n", size.width, size.height);
                response
            }),
            (Method::Post, _, Some(("change", id))) => {
                let mut body = Vec::new();
                let read = request.as_reader().take(MAX_BODY_BYTES).read_to_end(&mut body);
                match read
                    .map_err(anyhow::Error::from)
                    .and_then(|_| Ok(serde_json::from_slice(&body)?))
                {
                    Ok(change) => self.session.change(id, change).and_then(|cards| json(&cards)),
                    Err(error) => return refusal(400, &format!("not a change: {error}")),
                }
            }
            (Method::Post, "done", _) => {
                self.is_done.store(true, Relaxed);
                json(&())
            }
            (Method::Get, ..)
                if let Some((_, kind, text)) = FILES.iter().find(|it| it.0 == path) =>
            {
                Ok(reply(kind, *text))
            }
            _ => return refusal(404, "There is no such page."),
        };
        result.unwrap_or_else(|error| refusal(409, &harmless(&format!("{error:#}"))))
    }

    /// The path after the token, if the request comes from the page itself. The host check stops a
    /// site that points its own name at loopback, and the origin check one that posts from afar.
    fn admit<'p>(&self, request: &Request, path: &'p str) -> Option<&'p str> {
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

impl Response {
    /// Written here because the library will not say `Connection: close`. Its thread pool can leave
    /// a new connection waiting until another one closes, which a browser's otherwise never do.
    fn send(&self, mut connection: impl Write) -> io::Result<()> {
        let Response { status, headers, body } = self;
        let (reason, length) = (StatusCode(*status).default_reason_phrase(), body.len());
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Length: {length}\r\n\
             {POLICY}{headers}\r\n"
        );
        connection.write_all(&[head.as_bytes(), body].concat())?;
        connection.flush()
    }
}

fn reply(kind: &str, body: impl Into<Vec<u8>>) -> Response {
    Response { status: 200, headers: format!("Content-Type: {kind}\r\n"), body: body.into() }
}

fn json(value: &impl Serialize) -> Result<Response> {
    Ok(reply("application/json", serde_json::to_vec(value)?))
}

fn jpeg(file: Vec<u8>) -> Response {
    reply("image/jpeg", file)
}

fn refusal(status: u16, cause: &str) -> Response {
    Response { status, ..reply("text/plain; charset=utf-8", cause) }
}
