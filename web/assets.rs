//! The page's files. They are a crate so that a packaged `fourfold-cli` can reach them.

macro_rules! assets {
    ($($route:literal => $file:literal: $kind:literal,)+) => {
        [$(($route, concat!($kind, "; charset=utf-8"), include_str!(concat!("page/", $file)))),+]
    };
}

/// The route, media type and text of each file.
pub const ASSETS: &[(&str, &str, &str)] = &assets![
    "/" => "index.html": "text/html",
    "/icon.svg" => "icon.svg": "image/svg+xml",
    "/style.css" => "style.css": "text/css",
    "/boards.css" => "boards.css": "text/css",
    "/app.js" => "app.js": "text/javascript",
    "/address.js" => "address.js": "text/javascript",
    "/api.js" => "api.js": "text/javascript",
    "/boards.js" => "boards.js": "text/javascript",
    "/dom.js" => "dom.js": "text/javascript",
    "/review.js" => "review.js": "text/javascript",
];
