//! Answers in JSON. Every error has the same form.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use fourfold_protocol::Refusal;

pub fn json(status: StatusCode, body: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}

pub fn error(status: StatusCode, message: &str) -> Response {
    json(status, Refusal::new(message).to_json())
}
