//! Accepts connections, and closes those that are too slow to send a request.

use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::http::header::CONNECTION;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// The time limit for receiving a request's headers, and separately for its body.
const SENDING_TIME: Duration = Duration::from_secs(5);

/// Like `axum::serve`, but with a timeout for reading the headers.
pub async fn serve(mut listener: TcpListener, app: Router) -> ! {
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        // Disable Nagle's algorithm, which would delay a search's result until the previous update is acknowledged.
        let _ = stream.set_nodelay(true);
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(SENDING_TIME);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(app.clone())));
    }
}

/// Middleware that reads the whole request body, with a timeout, before it calls the handler.
pub async fn await_body(request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    let whole = Bytes::from_request(Request::from_parts(head.clone(), body), &());
    match tokio::time::timeout(SENDING_TIME, whole).await {
        Ok(Ok(bytes)) => next.run(Request::from_parts(head, Body::from(bytes))).await,
        Ok(Err(refusal)) => refusal.into_response(),
        Err(_) => (StatusCode::REQUEST_TIMEOUT, [(CONNECTION, "close")]).into_response(),
    }
}
