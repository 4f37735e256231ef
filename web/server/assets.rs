//! The page's files, which are built into the program.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, DirEntry, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

pub fn router() -> Router {
    PAGE.entries().iter().fold(Router::new(), add)
}

fn add(router: Router, entry: &'static DirEntry<'static>) -> Router {
    let DirEntry::File(file) = entry else { return entry.children().iter().fold(router, add) };
    let path = file.path().to_string_lossy();
    let (route, media_type) = match path.rsplit_once('.') {
        Some(("index", "html")) => ("", "text/html; charset=utf-8"),
        Some((_, "css")) => (&*path, "text/css; charset=utf-8"),
        Some((_, "js")) => (&*path, "text/javascript; charset=utf-8"),
        Some((_, "svg")) => (&*path, "image/svg+xml; charset=utf-8"),
        _ => return router,
    };
    router.route(&format!("/{route}"), get(move || async move { ([(CONTENT_TYPE, media_type)], file.contents()) }))
}
