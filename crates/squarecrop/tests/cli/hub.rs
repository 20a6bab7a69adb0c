//! A stand-in for the model hub, on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::desk::{Desk, Run};

pub struct Hub {
    address: String,
    requests: Receiver<String>,
}

impl Hub {
    /// `answer` is given each request's first line.
    pub fn new(mut answer: impl FnMut(&str, TcpStream) + Send + 'static) -> Hub {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let (heard, requests) = mpsc::channel();
        thread::spawn(move || {
            for stream in listener.incoming().map(Result::unwrap) {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let request = head.into_iter().next().unwrap_or_default();
                let _ = heard.send(request.clone());
                answer(&request, stream);
            }
        });
        Hub { address, requests }
    }

    pub fn squarecrop(&self, desk: &Desk, arguments: &str) -> Command {
        let mut command = desk.squarecrop(arguments);
        command.env("HF_ENDPOINT", &self.address);
        command
    }

    pub fn run(&self, desk: &Desk, arguments: &str) -> Run {
        Run::of(&mut self.squarecrop(desk, arguments))
    }

    /// Those since it was last asked.
    pub fn requests(&self) -> Vec<String> {
        self.requests.try_iter().collect()
    }
}

/// `status` may have further header lines after it.
pub fn reply(mut stream: TcpStream, status: &str, body: &[u8]) {
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
    let _ = stream.write_all(&[head.as_bytes(), body].concat());
}
