//! The routes under `/api`.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use fourfold_protocol::{ACTIONS, Answer, GAMES, Request};

use super::replies::{error, json};
use super::searches::Searches;

pub fn router(searches: &Arc<Searches>) -> Router {
    let mut router = Router::new();
    for game in GAMES {
        for action in ACTIONS {
            let searches = Arc::clone(searches);
            let handler = move |headers, body| answer(searches, game, action, headers, body);
            router = router.route(&format!("/api/{game}/{action}"), post(handler));
        }
    }
    router
}

pub async fn not_found() -> Response {
    let games = GAMES.join(" or ");
    let actions = ACTIONS.join(", ");
    let message = format!("there is no such route: use /api/GAME/ACTION, with the game {games}, and one of {actions}");
    error(StatusCode::NOT_FOUND, &message)
}

pub async fn wrong_method() -> Response {
    error(StatusCode::METHOD_NOT_ALLOWED, "the routes under /api take POST, and the page's files take GET")
}

async fn answer(searches: Arc<Searches>, game: &str, action: &str, headers: HeaderMap, body: Bytes) -> Response {
    // A form on another site cannot send this type.
    let media_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if !media_type.to_ascii_lowercase().starts_with("application/json") {
        return error(StatusCode::UNSUPPORTED_MEDIA_TYPE, "send the request with `Content-Type: application/json`");
    }
    let search = match Request::from_json(&body).and_then(|request| fourfold_protocol::ask(game, action, &request)) {
        Err(refusal) => return json(StatusCode::BAD_REQUEST, refusal.to_json()),
        Ok(Answer::Ready(answer)) => return json(StatusCode::OK, answer),
        Ok(Answer::Search(search)) => search,
    };
    // A request can be large, so it must not stay in memory while its search waits in a queue.
    drop(body);

    match searches.stream(search).await {
        Some(lines) => ([(CONTENT_TYPE, "application/x-ndjson")], lines).into_response(),
        None => error(StatusCode::TOO_MANY_REQUESTS, "too many searches are waiting"),
    }
}
