//! Keeps other web sites from using the server through the user's browser.

use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::replies;

const DEFAULT_PORT: &str = "80";
const POLICY: &str =
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Checks `Host` to block DNS rebinding and `Origin` to block cross-site requests, and adds security headers.
pub async fn check(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !has_our_host(request.headers(), port) || has_foreign_origin(request.headers(), port) {
        let message = "fourfold accepts requests only from its own page: open it at 127.0.0.1 or localhost";
        return replies::error(StatusCode::FORBIDDEN, message);
    }

    let headers = [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-store")];
    (headers, next.run(request).await).into_response()
}

fn has_our_host(headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers.get(HOST) else { return false };
    is_ours(host.to_str().unwrap_or_default(), port)
}

/// A request with no `Origin` is allowed, since programs such as curl send none.
fn has_foreign_origin(headers: &HeaderMap, port: u16) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return false };
    match origin.to_str().unwrap_or_default().strip_prefix("http://") {
        Some(authority) => !is_ours(authority, port),
        None => true,
    }
}

fn is_ours(authority: &str, port: u16) -> bool {
    let (name, given_port) = authority.split_once(':').unwrap_or((authority, DEFAULT_PORT));
    matches!(name, "127.0.0.1" | "localhost") && given_port == port.to_string()
}
