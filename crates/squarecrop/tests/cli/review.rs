//! The review's server, over plain HTTP. The page itself is tested in Chromium, in `tests/page`.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::edited::retouch;

struct Review {
    child: Child,
    said: Lines<BufReader<ChildStderr>>,
    host: String,
    token: String,
}

impl Review {
    fn start(desk: &Desk, arguments: &str) -> Review {
        let mut command = desk.squarecrop(&format!("{arguments} --review --no-open --offline"));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut said = BufReader::new(child.stderr.take().unwrap()).lines();
        let address =
            said.find_map(|line| Some(line.ok()?.strip_prefix("Review at http://")?.to_owned()));
        let (host, token) =
            address.as_ref().unwrap().trim_end_matches('/').split_once('/').unwrap();
        Review { child, said, host: host.into(), token: token.into() }
    }

    /// The status and the body.
    fn send(&self, first_line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        write!(stream, "{first_line} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
            .unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let answer = String::from_utf8_lossy(&answer);
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn as_page(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        let headers = format!("Host: {0}\r\nOrigin: http://{0}\r\n", self.host);
        self.send(&format!("{method} /{}/{path}", self.token), &headers, body)
    }

    fn change(&self, change: Value) -> (u16, String) {
        self.as_page("POST", "change/0", &change.to_string())
    }
}

impl Drop for Review {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn only_the_page_itself_is_answered() {
    let desk = Desk::with(&["a.jpg"]);
    let review = Review::start(&desk, ". 32");
    let Review { host, token, .. } = &review;
    assert!(host.starts_with("127.0.0.1:") && token.len() == 32);
    assert_ne!(*token, Review::start(&desk, ". 32").token);
    let own = format!("Host: {host}\r\n");
    assert_eq!(review.send(&format!("GET /{token}/"), &own, "").0, 200);
    for (first_line, headers) in [
        ("GET /".into(), own.clone()),
        (format!("GET /{}/book", "0".repeat(32)), own.clone()),
        (format!("GET /{token}/book"), String::new()),
        (format!("GET /{token}/book"), own.replace("127.0.0.1", "photos.example")),
        (format!("GET /{token}/book"), format!("{own}Origin: http://photos.example\r\n")),
        (format!("POST /{token}/change/0"), own.clone()),
        (format!("POST /{token}/change/0"), format!("{own}Origin: null\r\n")),
        (format!("POST /{token}/done"), format!("{own}Origin: http://127.0.0.1:1\r\n")),
    ] {
        assert_eq!(
            review.send(&first_line, &headers, "\"accept\"").0,
            403,
            "{first_line} {headers}"
        );
    }
    assert_eq!(desk.files(), ["a-32.jpg", "a.jpg"]);
}

#[test]
fn no_other_file_is_reached_and_a_wrong_change_is_refused() {
    let desk = Desk::with(&["in/a.jpg", "private.jpg"]);
    let review = Review::start(&desk, "in 32");
    assert_eq!(review.as_page("GET", "photo/0", "").0, 200);
    for path in
        ["photo/1", "photo/-1", "photo/../private.jpg", "../private.jpg", "in/a.jpg", "change/0"]
    {
        assert_eq!(review.as_page("GET", path, "").0, 404, "{path}");
    }
    assert_eq!(review.change(json!({"choose": {"square": [0, 0, 0]}})).0, 400);
    assert_eq!(review.change(json!({"choose": {"name": "n".repeat(2000)}})).0, 400);
    assert!(
        review.change(json!({"choose": {"square": [90, 0, 9]}})).1.contains("outside the photo")
    );
    assert_eq!(desk.files(), ["in/a-32.jpg", "in/a.jpg", "private.jpg"]);
}

#[test]
fn an_accepted_square_is_a_choice_and_done_ends_the_run() {
    let desk = Desk::with(&["a.jpg"]);
    let before = desk.crop(". 32 --json");
    assert_eq!(before.json()[0]["doubts"], json!(["no_model"]));
    let mut review = Review::start(&desk, ". 32");
    assert_eq!(review.change(json!("accept")).0, 200);
    review.as_page("POST", "done", "");
    assert!(review.said.any(|line| line.unwrap() == "Reviewed 1 photo, with 0 still doubtful."));
    assert_eq!(review.child.wait().unwrap().code(), Some(0));
    let after = desk.crop(". 16 --json --crop whole");
    assert_eq!((after.square(), &after.json()[0]["doubts"]), (before.square(), &json!([])));
}

#[test]
fn work_that_was_done_elsewhere_meanwhile_is_not_overwritten() {
    let desk = Desk::with(&["a.jpg"]);
    let review = Review::start(&desk, ". 32");
    desk.write("squarecrop-choices.json", b"{");
    assert!(review.change(json!("fit_whole")).1.contains("cannot read the choices"));
    assert_eq!(desk.read("squarecrop-choices.json"), b"{");
    retouch(&desk, "a-32.jpg");
    let retouched = desk.read("a-32.jpg");
    assert!(review.change(json!({"choose": {"left_out": true}})).1.contains("another program"));
    assert_eq!(desk.read("a-32.jpg"), retouched);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_the_review() {
    let desk = Desk::with(&["a.jpg"]);
    let mut review = Review::start(&desk, ". 32");
    desk.shell(&format!("kill -INT {}", review.child.id())).exits(0);
    assert_eq!(review.child.wait().unwrap().code(), Some(0));
}
