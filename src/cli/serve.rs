use std::io::{self, Write};
use std::net::Ipv4Addr;

use tiny_http::{Header, Method, Request, Response, Server};

use super::{Context, Failure, Outcome, Status};
use crate::explain::say;

macro_rules! page_files {
    ($($name:literal $media_type:literal,)*) => {
        &[$(($name, $media_type, include_bytes!(concat!("../../web/dist/", $name))),)*]
    };
}

/// The built page. Nothing is ever read from the disk.
const FILES: &[(&str, &str, &[u8])] = page_files![
    "index.html" "text/html; charset=utf-8",
    "app.css" "text/css; charset=utf-8",
    "app.js" "text/javascript; charset=utf-8",
    "offline.js" "text/javascript; charset=utf-8",
    "worker.js" "text/javascript; charset=utf-8",
    "whydoku.wasm" "application/wasm",
    "icon.svg" "image/svg+xml",
    "manifest.json" "application/manifest+json",
];

/// Serve the page to play and learn on, at 127.0.0.1
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  whydoku serve
  whydoku serve --port 9000")]
pub(super) struct Args {
    /// The port; 0 takes any free one. The browser keeps saved games apart for each port
    #[arg(long, value_name = "N", default_value_t = 8181)]
    port: u16,
}

pub(super) fn run(args: &Args, context: &Context) -> Outcome {
    let voice = context.voice;
    let server = Server::http((Ipv4Addr::LOCALHOST, args.port)).map_err(|error| {
        let (port, cause) = (args.port.to_string(), error.to_string());
        Failure::Said(say!(voice, "serve-cannot-listen", port, cause))
    })?;
    let address = format!("http://{}/", server.server_addr());
    writeln!(io::stdout(), "{}", say!(voice, "serve-ready", address))?;
    for request in server.incoming_requests() {
        // A browser that stops reading must not hold up the others, and may go away at any time.
        std::thread::spawn(|| respond(request));
    }
    Ok(Status::Done)
}

fn respond(request: Request) -> io::Result<()> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return request.respond(Response::empty(405).with_header(header("Allow", "GET, HEAD")));
    }
    let wanted = match request.url().split('?').next().and_then(|path| path.strip_prefix('/')) {
        Some("") => Some("index.html"),
        name => name,
    };
    let Some(&(_, media_type, contents)) = FILES.iter().find(|file| Some(file.0) == wanted) else {
        return request.respond(Response::empty(404));
    };
    let headers = vec![
        header("Content-Type", media_type),
        header("Cache-Control", "no-cache"),
        header("X-Content-Type-Options", "nosniff"),
    ];
    request.respond(Response::new(200.into(), headers, contents, Some(contents.len()), None))
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("the headers are ASCII")
}
