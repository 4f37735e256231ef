//! Accepts connections and reads their requests, within limits on time and memory.

use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::CONNECTION;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use futures_util::StreamExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::replies;

/// The time limit for receiving a request's headers, and separately for its body.
const SENDING_TIME: Duration = Duration::from_secs(5);
/// Each connection has a buffer of this size, which also limits a request's headers.
const BUFFER_BYTES: usize = 32 << 10;
/// This holds an input of 1 MiB, with room for JSON's escapes.
const BODY_LIMIT: usize = 2 << 20;
/// A body of up to this size never waits for `LONG_BODIES`. It has room for the longest game.
const SHORT_BODY_BYTES: usize = 32 << 10;

/// Further connections wait in the operating system's queue.
static CONNECTIONS: Semaphore = Semaphore::const_new(100);
/// How many long bodies may be arriving at once.
static LONG_BODIES: Semaphore = Semaphore::const_new(2);

/// Like `axum::serve`, but with the limits above.
pub async fn serve(mut listener: TcpListener, app: Router) -> ! {
    loop {
        let permit = CONNECTIONS.acquire().await;
        let (stream, _) = Listener::accept(&mut listener).await;
        // Disable Nagle's algorithm, which would delay a search's result until the previous update is acknowledged.
        let _ = stream.set_nodelay(true);

        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(SENDING_TIME).max_buf_size(BUFFER_BYTES);
        let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(app.clone()));
        tokio::spawn(async move {
            let _ = connection.await;
            drop(permit);
        });
    }
}

/// Middleware that reads the whole request body, with a timeout, before it calls the handler.
pub async fn await_body(request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let (status, message) = match tokio::time::timeout(SENDING_TIME, read(body)).await {
        Ok(Ok(bytes)) => return next.run(Request::from_parts(head, Body::from(bytes))).await,
        Ok(Err(failure)) => failure,
        Err(_) => (StatusCode::REQUEST_TIMEOUT, "the request's body took over 5 seconds to arrive"),
    };
    ([(CONNECTION, "close")], replies::error(status, message)).into_response()
}

async fn read(body: Body) -> Result<Vec<u8>, (StatusCode, &'static str)> {
    let mut chunks = body.into_data_stream();
    let mut bytes = Vec::new();
    let mut permit = None;
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| (StatusCode::BAD_REQUEST, "the request's body is cut short or damaged"))?;
        let length = bytes.len() + chunk.len();
        if length > BODY_LIMIT {
            return Err((StatusCode::PAYLOAD_TOO_LARGE, "the request's body is over the limit of 2 MiB"));
        }
        if length > SHORT_BODY_BYTES && permit.is_none() {
            permit = LONG_BODIES.acquire().await.ok();
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
