//! The web server behind `fourfold serve`: the page's files, and the `/api` routes.
//!
//! It is a crate of its own so that it can be compiled without optimisation, since no search runs in it.

mod assets;
mod connections;
mod guard;
mod routes;
mod searches;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::middleware;
use fourfold::Settings;

pub use searches::SOLVERS;
use searches::Searches;

/// Serves until the process ends. `settings` and `threads` are for each of up to `SOLVERS` searches at a time.
pub fn serve(listener: TcpListener, settings: Settings, threads: usize) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let app = assets::router()
        .merge(routes::router(&Arc::new(Searches::new(settings, threads))))
        .layer(middleware::from_fn(connections::await_body))
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard::check));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { connections::serve(tokio::net::TcpListener::from_std(listener)?, app).await })
}
