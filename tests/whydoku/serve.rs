//! `serve`, on a port of its own choosing.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn with_descriptors(limit: usize) -> Self {
        let script = format!("ulimit -n {limit} && exec \"$0\" serve --port 0");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_whydoku")]).stdout(Stdio::piped());
        let (mut process, mut line) = (shell.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// The head and the body of the response.
    fn ask(&self, request: &str, headers: &str) -> (String, Vec<u8>) {
        let (mut stream, mut all) = (self.connect(), Vec::new());
        let request = format!("{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut all).unwrap();
        let body = all.split_off(all.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(all).unwrap(), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and(self.process.wait()).unwrap();
    }
}

#[test]
fn it_serves_every_built_file_and_nothing_else() {
    let server = Server::with_descriptors(64);
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("web/dist")).unwrap() {
        let (name, path) = file.map(|it| (it.file_name(), it.path())).unwrap();
        let (head, body) = server.ask(&format!("GET /{}?v=1", name.display()), "");
        assert!(body == fs::read(path).unwrap(), "{name:?}: {head}");
    }
    let (head, body) = server.ask("HEAD /whydoku.wasm", "");
    assert!(head.contains("content-type: application/wasm") && body.is_empty(), "{head}");
    assert!(server.ask("GET /", "").0.contains("text/html"));
    assert!(server.ask("GET /../../Cargo.toml", "").0.starts_with("HTTP/1.1 404"));
}

#[test]
fn it_outlives_a_huge_length_and_a_lack_of_file_descriptors() {
    let server = Server::with_descriptors(32);
    let (head, _) = server.ask("POST /", "Content-Length: 99999999999999\r\n");
    assert!(head.starts_with("HTTP/1.1 405"), "{head}");
    let idle: Vec<_> = (0..60).map(|_| server.connect()).collect();
    // An answer on an early connection shows that the server has got to the others.
    (&idle[0]).write_all(b"HEAD / HTTP/1.1\r\n\r\n").unwrap();
    (&idle[0]).read_exact(&mut [0; 12]).unwrap();
    drop(idle);
    assert!(server.ask("GET /", "").0.starts_with("HTTP/1.1 200"));
}

#[test]
fn clients_that_never_read_lose_their_connections() {
    let server = Server::with_descriptors(16);
    // More than the system's buffers hold, from more clients than there are descriptors left.
    let requests = "GET /whydoku.wasm HTTP/1.1\r\n\r\n".repeat(50);
    let deaf: Vec<_> = (0..12).map(|_| server.connect()).collect();
    deaf.iter().for_each(|mut stream| stream.write_all(requests.as_bytes()).unwrap());
    assert!(server.ask("GET /", "").0.starts_with("HTTP/1.1 200"));
}
