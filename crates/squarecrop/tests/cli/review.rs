//! The review's server, over plain HTTP. The page itself is tested in Chromium, in `tests/page`.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};

use serde_json::{Value, json};

use crate::desk::{Desk, PROGRAM};
use crate::edited::retouch;

struct Review {
    child: Child,
    said: Lines<BufReader<ChildStderr>>,
    host: String,
    token: String,
}

impl Review {
    fn start(desk: &Desk, arguments: &str) -> Review {
        Review::of(desk, desk.squarecrop(&format!("{arguments} --review --no-open --offline")))
    }

    fn of(desk: &Desk, mut command: Command) -> Review {
        command.env("HOME", desk.path("")).env_remove("XDG_CONFIG_HOME");
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut said = BufReader::new(child.stderr.take().unwrap()).lines();
        let address =
            said.find_map(|line| Some(line.ok()?.split_once(" at http://")?.1.to_owned()));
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

    fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.as_page("GET", path, "").1).unwrap()
    }

    /// For the first photo, as the server has it now.
    fn change(&self, change: Value) -> (u16, String) {
        let card = &self.get("book")["cards"][0];
        let request = json!({"photos": [[card["id"], card["version"]]], "change": change});
        self.as_page("POST", "change", &request.to_string())
    }

    /// Waits for its end, and returns what went wrong.
    fn job(&self, job: Value) -> Value {
        assert_eq!(self.as_page("POST", "job", &job.to_string()).0, 200);
        loop {
            match self.get("status/1") {
                status if status["is_working"] == false => return status["problem"].clone(),
                _ => std::thread::sleep(std::time::Duration::from_millis(10)),
            }
        }
    }

    /// Makes a book of a folder in the home folder.
    fn create(&self, folder: &str) -> Value {
        let home = &self.get("home")["places"][0]["id"];
        let folders = self.get(&format!("folder/{home}"))["folders"].clone();
        let id = &folders.as_array().unwrap().iter().find(|it| it["name"] == folder).unwrap()["id"];
        self.job(json!({"create": {"sources": [id], "within": home, "title": "A/B", "inches": 1}}))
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
        (format!("GET /{}/home", "0".repeat(32)), own.clone()),
        (format!("GET /{token}/folder/0"), format!("{own}Origin: http://photos.example\r\n")),
        (format!("POST /{token}/job"), own.clone()),
        (format!("GET /{token}/book"), String::new()),
        (format!("GET /{token}/book"), own.replace("127.0.0.1", "photos.example")),
        (format!("GET /{token}/book"), format!("{own}Origin: http://photos.example\r\n")),
        (format!("POST /{token}/change"), own.clone()),
        (format!("POST /{token}/change"), format!("{own}Origin: null\r\n")),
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
        ["photo/1", "photo/-1", "photo/../private.jpg", "../private.jpg", "in/a.jpg", "change"]
    {
        assert_eq!(review.as_page("GET", path, "").0, 404, "{path}");
    }
    assert_eq!(review.change(json!({"crop": {"square": [0, 0, 0], "turn": 0}})).0, 400);
    assert_eq!(review.change(json!({"caption": "n".repeat(2000)})).0, 409);
    assert!(
        review
            .change(json!({"crop": {"square": [90, 0, 9], "turn": 0}}))
            .1
            .contains("outside the photo")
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
    desk.remove("squarecrop-choices.json");
    retouch(&desk, "a-32.jpg");
    let retouched = desk.read("a-32.jpg");
    assert!(review.change(json!("fit_whole")).1.contains("changed since this page showed it"));
    assert_eq!(review.get("book")["cards"][0]["state"], "retouched");
    assert!(review.change(json!("fit_whole")).1.contains("another program"));
    assert_eq!(review.change(json!("leave_out")).0, 200);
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

#[test]
fn every_kind_of_choice_reaches_the_folder_outlasts_a_run_and_is_undone() {
    let desk = Desk::with(&["in/20200101_a.jpg", "in/20200102_b.jpg", "in/20200103_c.jpg"]);
    let command = "in 32 --out book --names date";
    let review = Review::start(&desk, command);
    let state = || {
        let mut book = review.get("book");
        book["revision"].take();
        book["can_undo"].take();
        (book, desk.squares("book"))
    };
    let last = review.get("book")["cards"][2]["id"].clone();
    let mut states = vec![state()];
    for change in [
        json!({"crop": {"square": [1, 2, 30], "turn": 90}}),
        json!({"move_before": last}),
        json!({"date": "2021-05-06"}),
        json!({"caption": "<b>Sea</b>"}),
        json!("cover"),
        json!({"title": "Ours"}),
        json!({"per_page": "4"}),
        json!("leave_out"),
        json!({"select": {"to": "2020-12-31"}}),
    ] {
        assert_eq!(review.change(change.clone()).0, 200, "{change}");
        assert_ne!(state(), *states.last().unwrap(), "{change}");
        states.push(state());
    }
    let order =
        |names: &[String]| String::from_iter(names.iter().map(|it| &it[it.len() - 8..][..1]));
    assert_eq!([2, 3, 8].map(|step| order(&states[step].1)), ["bac", "acb", "cb"]);
    desk.crop(command).says("0 squares written");
    assert_eq!(review.change(json!("refresh")).0, 200);
    while let Some(expected) = states.pop() {
        assert_eq!(state(), expected);
        assert_eq!(review.as_page("POST", "change", r#"{"change": "undo"}"#).0, 200);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_screen_says_what_to_do_about_an_empty_folder_a_lost_drive_and_no_model() {
    let desk = Desk::with(&["Drive/a.jpg"]);
    desk.write("Empty/takeout.zip", b"");
    let review = Review::start(&desk, "");
    let problem = review.create("Empty").to_string();
    assert!(problem.contains("no photos in") && problem.contains("unzip"), "{problem}");
    assert!(!desk.path("AB").exists());

    assert_eq!(review.create("Drive"), Value::Null);
    assert_eq!(desk.picture(&format!("AB/{}", desk.squares("AB")[0])).width(), 300);
    assert!(review.get("book")["notices"].to_string().contains("Connect to the internet"));
    desk.rename("Drive", "Unplugged");
    let review = Review::start(&desk, "");
    assert_eq!(review.job(json!({"open": review.get("home")["recent"][0]["id"]})), Value::Null);
    let book = review.get("book");
    assert!(book["notices"].to_string().contains("plug that in"));
    assert_eq!((&book["strays"], &book["cards"][0]["state"]), (&json!([]), &json!("automatic")));
    desk.rename("AB", "Gone");
    assert!(review.change(json!("accept")).1.contains("Plug in its drive"));
}

#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn the_page_says_what_to_do_about_a_full_disk() {
    let desk = Desk::with(&["in/a.jpg", "in/b.jpg", "in/c.jpg"]);
    let script = "mkdir Pictures; mount -t tmpfs -o size=24k none Pictures; cp -r in Pictures
        exec $0 --no-open --offline";
    let mut command = desk.command("unshare");
    command.args(["-rm", "sh", "-ec", script, PROGRAM]);
    let review = Review::of(&desk, command);
    review.create("in");
    let book = review.get("book");
    assert!(book["notices"].to_string().contains("delete some other files"), "{book}");
    assert_eq!(book["is_unfinished"], true);
}

#[test]
fn with_no_terminal_to_end_it_the_program_ends_after_its_last_tab() {
    let desk = Desk::new();
    let mut review = Review::start(&desk, "");
    review.get("status/7");
    review.as_page("POST", "leave/7", "");
    assert_eq!(review.child.wait().unwrap().code(), Some(0));
}
