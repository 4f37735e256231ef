//! `fourfold serve`: the page, and the searches that it asks for.

mod connections;
mod guard;
mod routes;
mod searches;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::{Router, middleware};
use fourfold::{boxes, connect4};
use fourfold_web::ASSETS;

use crate::options::Effort;
use crate::output::{Out, say};
use crate::status::Status;
use searches::Searches;

/// An input of 1 MiB, with room for JSON's escapes.
const BODY_LIMIT: usize = 2 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on, at 127.0.0.1 only; 0 picks a free one
    #[arg(long, default_value_t = 4444)]
    port: u16,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Args, out: &Out) -> Result<Status> {
    let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!(
                "port {} is in use, perhaps by another `fourfold serve`: pass --port with another, or --port 0 for a free one",
                args.port
            )
        }
        bound => bound.with_context(|| format!("cannot listen on port {}", args.port))?,
    };
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let pages = ASSETS.iter().fold(Router::new(), |router, &(route, kind, body)| {
        router.route(route, get(move || async move { ([(CONTENT_TYPE, kind)], body) }))
    });
    let app = pages
        .merge(routes::of::<connect4::Notation>())
        .merge(routes::of::<boxes::Notation>())
        .layer(middleware::from_fn(connections::await_body))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(middleware::from_fn_with_state(port, guard::check))
        .with_state(Arc::new(Searches::new(&args.effort)));
    out.line(&format!("http://127.0.0.1:{port}/"))?;
    out.flush()?;
    say("Open that address in a browser. Ctrl-C stops the server.\n");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { connections::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}
