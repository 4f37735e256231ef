//! The routes under `/api`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use fourfold_api::{Page, Request, Search, SearchKind};
use fourfold_report::json::Failure;

use super::searches::Searches;

pub fn of<N: Page>() -> Router<Arc<Searches>> {
    let refuse = |error| (StatusCode::BAD_REQUEST, Json(Failure { error })).into_response();
    let view =
        move |Json(request): Json<Request>| async move { fourfold_api::view::<N>(&request).map(Json).map_err(refuse) };
    let open =
        move |Json(request): Json<Request>| async move { fourfold_api::open::<N>(&request).map(Json).map_err(refuse) };
    let search = |kind| {
        post(move |State(searches): State<Arc<Searches>>, Json(request): Json<Request>| async move {
            match Search::<N>::new(kind, &request) {
                Ok(search) => searches.stream(search).await,
                Err(error) => refuse(error),
            }
        })
    };
    let route = |action: &str| format!("/api/{}/{action}", N::GAME);
    Router::new()
        .route(&route("view"), post(view))
        .route(&route("open"), post(open))
        .route(&route("solve"), search(SearchKind::Solve))
        .route(&route("review"), search(SearchKind::Review))
        .route(&route("choose"), search(SearchKind::Choose))
}
