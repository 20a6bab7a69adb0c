//! Getting the face model, and doing without.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::Duration;
use std::{fs, thread};

use crate::desk::{Desk, Run, shared_model};
use crate::hub::{Hub, reply};

const NAME: &str = "face_detection_yunet_2023mar.onnx";
const PRIVACY: &str = "Photos never leave this machine.";

#[track_caller]
fn assert_carries_on(hub: &Hub, why: &str) {
    let desk = Desk::with(&["a.jpg"]);
    let run = hub.run(&desk, "a.jpg 32").exits(0).says(PRIVACY);
    let lines: Vec<&str> = run.stderr.lines().filter(|l| l.starts_with("No face model")).collect();
    assert!(matches!(lines[..], [line] if line.contains(why)), "{}", run.stderr);
    assert_eq!(desk.files(), ["a-32.jpg", "a.jpg"]);
}

#[test]
fn a_failed_download_costs_one_line() {
    assert_carries_on(&Hub::new(|_, stream| reply(stream, "403 Forbidden", b"")), "403");
    assert_carries_on(&Hub::new(|_, stream| drop(stream)), "the download failed");
}

#[test]
fn a_download_with_the_wrong_hash_is_neither_used_nor_kept() {
    assert_carries_on(&Hub::new(|_, stream| reply(stream, "200 OK", b"<html>Log in")), "SHA-256");
}

#[test]
fn a_hub_that_never_answers_is_given_up_on() {
    let mut waiting = Vec::new();
    assert_carries_on(&Hub::new(move |_, stream| waiting.push(stream)), "no answer in 10s");
}

#[test]
fn the_hub_is_left_alone_unless_the_model_is_needed_and_allowed() {
    let hub = Hub::new(|_, stream| reply(stream, "404 Not Found", b""));
    let desk = Desk::with(&["a.jpg"]);
    hub.run(&desk, "a.jpg 16 --crop centre").exits(0);
    hub.run(&desk, "a.jpg 32 --offline").exits(0).says("No face model (--offline");
    let mut offline = hub.squarecrop(&desk, "a.jpg 32 --force");
    Run::of(offline.env("HF_HUB_OFFLINE", "1")).exits(0).says("No face model (HF_HUB_OFFLINE");
    hub.run(&desk, "a.jpg 16 --square 0,0,9").exits(0);
    assert_eq!(hub.requests().len(), 0);
}

#[test]
fn a_rerun_asks_again_for_the_fixed_revision_and_says_how_to_redo_the_squares() {
    let hub = Hub::new(|_, stream| reply(stream, "404 Not Found", b""));
    let desk = Desk::with(&["a.jpg", "b.jpg"]);
    desk.crop(". 32");
    let advice = "To redo the 2 squares placed without the face model, run again with --force once";
    hub.run(&desk, ". 32").exits(0).says("2 already done").says(advice);
    let request =
        |revision| format!("GET /opencv/face_detection_yunet/resolve/{revision}/{NAME} HTTP/1.1");
    assert_eq!(hub.requests(), ["3cc26e7f1014a5ee5d74a42acee58bafc9d0a310", "main"].map(request));
}

#[test]
fn a_socks_proxy_is_not_gone_round() {
    let hub = Hub::new(|_, stream| reply(stream, "404 Not Found", b""));
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("socks5://{}", proxy.local_addr().unwrap());
    let greeting = thread::spawn(move || {
        let mut version = [0];
        proxy.accept().unwrap().0.read_exact(&mut version).unwrap();
        version
    });
    let desk = Desk::with(&["a.jpg"]);
    let mut command = hub.squarecrop(&desk, "a.jpg 32");
    command.env("ALL_PROXY", address).env_remove("NO_PROXY").env_remove("no_proxy");
    Run::of(&mut command).exits(0).says("the download failed");
    assert_eq!(hub.requests().len(), 0);
    assert_eq!(greeting.join().unwrap(), [5]);
}

#[test]
#[ignore = "needs ../shared"]
fn a_rerun_gets_the_model_over_a_slow_line() {
    let model = fs::read(shared_model()).unwrap();
    let hub = Hub::new(move |_, mut stream| {
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", model.len()).unwrap();
        for part in model.chunks(20_000) {
            thread::sleep(Duration::from_secs(1));
            stream.write_all(part).unwrap();
        }
    });
    let desk = Desk::with(&["a.jpg"]);
    desk.crop("a.jpg 32");
    hub.run(&desk, "a.jpg 32").exits(0).says("1 already done").says("run again with --force.");
    assert!(!desk.crop("a.jpg 32 --force").stderr.contains("without the face model"));
}

#[test]
fn a_model_file_that_is_missing_or_wrong_is_a_wrong_command_line() {
    let desk = Desk::with(&["a.jpg"]);
    desk.run("a.jpg --model gone.onnx").exits(2).says("--model gone.onnx: ");
    desk.run("a.jpg --model a.jpg").exits(2).says("not a YuNet face model");
    desk.write("huge.onnx", &vec![0; (16 << 20) + 1]);
    desk.run("a.jpg --model huge.onnx").exits(2).says("the limit of 16 MiB");
    assert_eq!(desk.files(), ["a.jpg", "huge.onnx"]);
}

#[test]
#[ignore = "needs ../shared"]
fn the_model_is_downloaded_once_and_again_only_if_the_copy_is_damaged() {
    let model = fs::read(shared_model()).unwrap();
    let hub = Hub::new(move |request, stream| match request.contains("/resolve/") {
        true => reply(stream, "302 Found\r\nLocation: /storage", b""),
        false => reply(stream, "200 OK", &model),
    });
    let desk = Desk::with(&["a.jpg"]);
    let requests_made = |words: &str| {
        let run = hub.run(&desk, "a.jpg 32 --force").exits(0).says(words).says(PRIVACY);
        assert!(!run.stderr.contains("No face model"), "{}", run.stderr);
        hub.requests().len()
    };
    assert_eq!(requests_made("Downloading"), 2);
    assert_eq!(requests_made("Finding faces"), 0);
    desk.crop("a.jpg 32 --force").says("Finding faces");
    desk.write(format!(".cache/{NAME}"), b"damaged");
    assert_eq!(requests_made("Downloading"), 2);
    assert_eq!(requests_made("Finding faces"), 0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_model_file_of_the_user_s_needs_no_hub() {
    let hub = Hub::new(|_, stream| drop(stream));
    let desk = Desk::with(&["a.jpg"]);
    Run::of(hub.squarecrop(&desk, "a.jpg 32 --model").arg(shared_model())).exits(0).says(PRIVACY);
    assert_eq!(hub.requests().len(), 0);
}
