//! The page's files, which are built into the program.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

pub fn router() -> Router {
    add_folder(Router::new(), &PAGE)
}

fn add_folder(mut router: Router, folder: &'static Dir<'static>) -> Router {
    for file in folder.files() {
        let path = file.path().to_string_lossy();
        let Some(media_type) = media_type(&path) else { continue };
        let route = if path == "index.html" { "/".to_owned() } else { format!("/{path}") };
        router = router.route(&route, get(move || async move { ([(CONTENT_TYPE, media_type)], file.contents()) }));
    }
    for inner in folder.dirs() {
        router = add_folder(router, inner);
    }
    router
}

/// Returns `None` for a file that is not served.
fn media_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')? {
        ("index", "html") => Some("text/html; charset=utf-8"),
        (_, "css") => Some("text/css; charset=utf-8"),
        (_, "js") => Some("text/javascript; charset=utf-8"),
        (_, "svg") => Some("image/svg+xml; charset=utf-8"),
        _ => None,
    }
}
