//! The web server behind `fourfold serve`: the page's files, and the `/api` routes.

mod assets;
mod connections;
mod guard;
mod replies;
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
    let port = listener.local_addr()?.port();
    let searches = Arc::new(Searches::new(settings, threads));
    // A request passes through the layers from the last to the first. `await_body` has its own limit on the body.
    let app = assets::router()
        .merge(routes::router(&searches))
        .fallback(routes::not_found)
        .method_not_allowed_fallback(routes::wrong_method)
        .layer(middleware::from_fn(connections::await_body))
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(port, guard::check));

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        connections::serve(listener, app).await
    })
}
