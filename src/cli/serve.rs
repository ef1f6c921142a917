use std::convert::Infallible;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::time::Duration;

use http_body_util::Full;
use hyper::header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use include_dir::Dir;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

use super::{Context, Failure, Outcome};
use crate::api::Cause;
use crate::explain::say;

/// A connection that asks nothing for this long, or takes nothing of its answer, is closed. That
/// frees its file descriptor.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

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

pub(super) fn run(args: &Args, context: &Context, page: &'static Dir<'_>) -> Outcome {
    let voice = context.voice;
    let cannot_listen = |error: io::Error| {
        let (port, cause) = (args.port.to_string(), error.to_string());
        Failure::Said(Cause::Request, say!(voice, "serve-cannot-listen", port, cause))
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(cannot_listen)?.block_on(async {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).await.map_err(cannot_listen)?;
        let address = format!("http://{}/", listener.local_addr().map_err(cannot_listen)?);
        writeln!(io::stdout(), "{}", say!(voice, "serve-ready", address))?;
        serve(listener, page).await
    })
}

async fn serve(listener: TcpListener, page: &'static Dir<'_>) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE);
    let service = service_fn(move |request| async move {
        Ok::<_, Infallible>(response(page, request.method(), request.uri().path()))
    });
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                let mut stream = TimeoutWriter::new(stream);
                stream.set_timeout(Some(LONGEST_SILENCE));
                tokio::spawn(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
            }
            // Most likely no file descriptor is left, and some will be when a connection ends.
            Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
        }
    }
}

/// Nothing is ever read from the disk.
fn response(page: &'static Dir<'_>, method: &Method, path: &str) -> Response<Full<&'static [u8]>> {
    let wanted = if path == "/" { Some("index.html") } else { path.strip_prefix('/') };
    let (head, body) = match wanted.and_then(|name| Some((name, page.get_file(name)?.contents()))) {
        _ if !matches!(*method, Method::GET | Method::HEAD) => {
            let head = Response::builder().status(StatusCode::METHOD_NOT_ALLOWED);
            (head.header(ALLOW, "GET, HEAD"), &[][..])
        }
        Some((name, contents)) => {
            let head = Response::builder().header(CONTENT_TYPE, media_type(name));
            let head = head.header(CACHE_CONTROL, "no-cache");
            (head.header(X_CONTENT_TYPE_OPTIONS, "nosniff"), contents)
        }
        None => (Response::builder().status(StatusCode::NOT_FOUND), &[][..]),
    };
    head.body(Full::new(body)).expect("the headers are ASCII")
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
        _ if name == "manifest.json" => "application/manifest+json",
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" | "ftl" | "md" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" => "image/jpeg",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
