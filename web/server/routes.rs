//! The routes under `/api`.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use fourfold_protocol::{ACTIONS, Answer, GAMES, Refusal, Request};

use super::searches::Searches;

pub fn router(searches: &Arc<Searches>) -> Router {
    let mut router = Router::new();
    for game in GAMES {
        for action in ACTIONS {
            let searches = Arc::clone(searches);
            let handler = move |Json(request): Json<Request>| answer(searches, game, action, request);
            router = router.route(&format!("/api/{game}/{action}"), post(handler));
        }
    }
    router
}

async fn answer(searches: Arc<Searches>, game: &str, action: &str, request: Request) -> Response {
    let search = match fourfold_protocol::ask(game, action, &request) {
        Err(refusal) => return json(StatusCode::BAD_REQUEST, refusal.to_json()),
        Ok(Answer::Ready(answer)) => return json(StatusCode::OK, answer),
        Ok(Answer::Search(search)) => search,
    };
    // A request can be large, so it must not stay in memory while its search waits in a queue.
    drop(request);

    match searches.stream(search).await {
        Some(lines) => ([(CONTENT_TYPE, "application/x-ndjson")], lines).into_response(),
        None => json(StatusCode::TOO_MANY_REQUESTS, Refusal::new("too many searches are waiting").to_json()),
    }
}

fn json(status: StatusCode, body: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}
