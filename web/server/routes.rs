//! The routes under `/api`.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use fourfold_api::{ACTIONS, Answer, GAMES, Refusal, Request};

use super::searches::Searches;

pub fn router(searches: &Arc<Searches>) -> Router {
    let mut router = Router::new();
    for (game, action) in GAMES.into_iter().flat_map(|game| ACTIONS.map(|action| (game, action))) {
        let searches = Arc::clone(searches);
        let answer = move |Json(request): Json<Request>| async move {
            let answer = fourfold_api::ask(game, action, &request);
            // A request can be large, so it must not stay in memory while its search waits in a queue.
            drop(request);
            match answer {
                Err(refusal) => json(StatusCode::BAD_REQUEST, refusal.to_json()),
                Ok(Answer::Ready(answer)) => json(StatusCode::OK, answer),
                Ok(Answer::Search(search)) => match searches.stream(search).await {
                    Some(lines) => ([(CONTENT_TYPE, "application/x-ndjson")], lines).into_response(),
                    None => {
                        json(StatusCode::TOO_MANY_REQUESTS, Refusal::new("too many searches are waiting").to_json())
                    }
                },
            }
        };
        router = router.route(&format!("/api/{game}/{action}"), post(answer));
    }
    router
}

fn json(status: StatusCode, body: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}
