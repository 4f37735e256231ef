//! Keeps other web sites from using the server through the user's browser.

use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str =
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Checks `Host` to block DNS rebinding and `Origin` to block cross-site requests, and adds security headers.
pub async fn check(State(port): State<u16>, headers: HeaderMap, request: Request, next: Next) -> Response {
    let is_ours = |authority: &str| {
        let (name, given) = authority.split_once(':').unwrap_or((authority, "80"));
        matches!(name, "127.0.0.1" | "localhost") && given == port.to_string()
    };
    let header = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    if !header(HOST).is_some_and(is_ours)
        || !header(ORIGIN).is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
    {
        let message = "fourfold accepts requests only from its own page: open it at 127.0.0.1 or localhost\n";
        return (StatusCode::FORBIDDEN, message).into_response();
    }
    let headers = [(CONTENT_SECURITY_POLICY, POLICY), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CACHE_CONTROL, "no-store")];
    (headers, next.run(request).await).into_response()
}
