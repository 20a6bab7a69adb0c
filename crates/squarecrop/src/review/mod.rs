//! The page's server. A request names a photo, a folder or a book by a number that the server gave
//! it, never by a path.

mod change;
mod contents;
mod folders;
mod http;
mod session;
mod snapshot;

use std::collections::HashMap;
use std::fs::File;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use tiny_http::{Method, Request, Server};

use self::http::{Guard, MAX_BODY_BYTES, Response, read_json};
use self::session::{Job, Session};
pub use self::snapshot::Snapshot;
use crate::batch::Worker;
use crate::fault::lock;
use crate::interrupt;
use crate::settings::Settings;
use crate::text::harmless;

/// One thread for each of a browser's six connections, and one for a long job.
const THREADS: usize = 7;
/// How soon a waiting thread notices that the page is done with.
const TICK: Duration = Duration::from_millis(100);
/// How long the program waits after its last tab has closed, in case that was a reload.
const GRACE: Duration = Duration::from_secs(5);
/// Browsers freeze tabs in the background, so only a very long silence means that one is gone.
const MAX_SILENCE: Duration = Duration::from_secs(12 * 60 * 60);

macro_rules! page_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("page/", $name)))),*] };
}
const FILES: &[(&str, &str)] = &page_files!(
    "index.html",
    "icon.svg",
    "style.css",
    "book.css",
    "editor.css",
    "aside.js",
    "book.js",
    "dom.js",
    "editor.js",
    "grid.js",
    "home.js",
    "main.js",
    "pages.js",
    "server.js",
    "stage.js",
    "toolbar.js"
);

struct Site<'a> {
    guard: Guard,
    session: Session<'a>,
    is_done: AtomicBool,
    /// When each tab will count as gone. `None` for a review, which its terminal can end.
    tabs: Option<Mutex<HashMap<u32, Instant>>>,
}

/// Opens on the book that a batch has just made, or else on the choice of photos and books.
/// Returns when the page is done with, once the squares in hand are written.
pub fn serve(batch: Option<Snapshot>, settings: &Settings, worker: &Worker) -> Result<()> {
    let (server, guard) = Guard::listen()?;
    let address = guard.address();
    let tabs = batch.is_none().then(|| Mutex::new([(0, Instant::now() + MAX_SILENCE)].into()));
    let verb = if batch.is_some() { "Review" } else { "Make your book" };
    let site =
        Site { guard, session: Session::new(batch, settings, worker), is_done: false.into(), tabs };
    interrupt::handle(|| {});

    say!("{verb} at {address}\nPress Done there, or Ctrl-C here, to finish.");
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
    site.session.finish()
}

impl Site<'_> {
    fn is_over(&self) -> bool {
        let has_no_tab = self
            .tabs
            .as_ref()
            .is_some_and(|tabs| lock(tabs).values().all(|&gone| gone < Instant::now()));
        self.is_done.load(Relaxed) || interrupt::happened() || has_no_tab
    }

    fn answer_all(&self, server: &Server) {
        while !self.is_over() {
            let Ok(Some(mut request)) = server.recv_timeout(TICK) else { continue };
            if request.body_length().is_some_and(|length| length > MAX_BODY_BYTES) {
                // Leak the request, since dropping it makes the library allocate the whole body
                // length that it claims.
                std::mem::forget(request);
                continue;
            }
            let mut job = None;
            let response = self.answer(&mut request, &mut job).unwrap_or_else(|refusal| refusal);
            // The browser may have stopped waiting.
            let _ = response.send(request.into_writer());
            job.into_iter().for_each(|job| self.session.run(job));
        }
        self.session.stop();
    }

    /// A long `job` is left to be run after the answer, and the page follows its progress.
    fn answer(&self, request: &mut Request, job: &mut Option<Job>) -> Result<Response, Response> {
        let url = request.url().to_owned();
        let path = url.split('?').next().unwrap_or_default();
        let Some(path) = self.guard.admit(request, path) else {
            return Err(Response::refusal(403, "Open the address that squarecrop printed."));
        };
        let not_found = || Response::refusal(404, "There is no such page.");
        let (what, number) = match path.split_once('/') {
            Some((what, number)) => (what, Some(number.parse::<u32>().map_err(|_| not_found())?)),
            None => (path, None),
        };
        let (session, done) = (&self.session, || Response::json(&()));
        let result = match (request.method().clone(), what, number) {
            (Method::Get, "status", Some(tab)) => {
                self.expect_tab(tab, MAX_SILENCE);
                Response::json(&session.status())
            }
            (Method::Get, "book", None) => Response::json(&session.contents()),
            (Method::Get, "home", None) => Response::json(&session.folders.home()),
            (Method::Get, "folder", Some(id)) => {
                session.folders.list(id).and_then(|it| Response::json(&it))
            }
            (Method::Get, "square" | "photo" | "stray" | "new", Some(id)) => {
                let (path, side) = session.picture(what, id).ok_or_else(not_found)?;
                session.preview(&path, side).map(|file| Response::new("image/jpeg", file))
            }
            (Method::Get, "pdf", None) => {
                let file = session.pdf().and_then(|path| File::open(path).ok());
                Response::attachment("application/pdf", file.ok_or_else(not_found)?)
            }
            (Method::Post, "change", None) => {
                session.change(read_json(request)?).and_then(|it| Response::json(&it))
            }
            (Method::Post, "job", None) => {
                let asked = read_json(request)?;
                session.reserve().and_then(|()| {
                    *job = Some(asked);
                    done()
                })
            }
            (Method::Post, "stop", None) => {
                session.stop();
                done()
            }
            (Method::Post, "reveal", None) => session.reveal().and_then(|()| done()),
            (Method::Post, "leave", Some(tab)) => {
                self.expect_tab(tab, GRACE);
                done()
            }
            (Method::Post, "done", None) => {
                self.is_done.store(true, Relaxed);
                done()
            }
            (Method::Get, name, None) => return page_file(name).ok_or_else(not_found),
            _ => return Err(not_found()),
        };
        result.map_err(|error| Response::refusal(409, &harmless(&session::explain(&error))))
    }

    fn expect_tab(&self, tab: u32, within: Duration) {
        if let Some(mut tabs) = self.tabs.as_ref().map(lock) {
            // Tab 0 stands for the first one, until that has opened.
            tabs.remove(&0);
            tabs.insert(tab, Instant::now() + within);
        }
    }
}

fn page_file(name: &str) -> Option<Response> {
    let name = if name.is_empty() { "index.html" } else { name };
    let (_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "js" => "text/javascript",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        _ => "text/html",
    };
    Some(Response::new(&format!("{kind}; charset=utf-8"), *text))
}
