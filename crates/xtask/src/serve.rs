//! Serves the site from memory, on loopback.

use crate::site::Files;
use anyhow::{Result, anyhow};
use std::net::Ipv4Addr;
use tiny_http::{Header, Response, Server};

pub fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}. Choose another with --port")
    })
}

/// Answers requests until the server is unblocked.
pub fn answer(server: &Server, site: &Files) {
    for request in server.incoming_requests() {
        let path = match request.url().split('?').next().unwrap_or_default() {
            "/" => "index.html",
            path => path.trim_start_matches('/'),
        };
        let media_type = mime_guess::from_path(path).first_or_octet_stream().to_string();
        let response = match (site.get(path), Header::from_bytes("Content-Type", media_type)) {
            (Some(bytes), Ok(header)) => Response::from_data(bytes.clone()).with_header(header),
            _ => Response::from_string("Not found\n").with_status_code(404),
        };
        // A browser that has gone away needs no answer.
        request.respond(response).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::thread;

    #[test]
    fn the_site_is_served_on_loopback_and_nothing_else_is() {
        let site = Files::from([("index.html".into(), "page".into()), ("a/b.wasm".into(), vec![])]);
        let server = listen(0).unwrap();
        let address = server.server_addr().to_ip().unwrap();
        let get = |path: &str| {
            let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut reply).unwrap();
            reply
        };
        let [page, wasm, missing] = thread::scope(|scope| {
            scope.spawn(|| answer(&server, &site));
            let replies = ["/?seed=abc", "/a/b.wasm", "/Cargo.toml"].map(get);
            server.unblock();
            replies
        });
        assert!(address.ip().is_loopback());
        assert!(page.ends_with("page"), "{page}");
        assert!(wasm.contains("application/wasm"), "{wasm}");
        assert!(missing.starts_with("HTTP/1.0 404"), "{missing}");
    }

    #[test]
    fn a_port_in_use_is_named_with_the_way_out() {
        let first = listen(0).unwrap();
        let error = listen(first.server_addr().to_ip().unwrap().port()).err().unwrap();
        assert!(error.to_string().contains("--port"));
    }
}
