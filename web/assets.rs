//! The page's files. They are a crate so that a packaged `fourfold-cli` can reach them.

macro_rules! assets {
    ($($kind:literal: $($file:literal)+;)+) => {
        [
            ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
            $($((concat!("/", $file), concat!($kind, "; charset=utf-8"), include_str!(concat!("page/", $file))),)+)+
        ]
    };
}

/// The route, media type and text of each file.
pub const ASSETS: &[(&str, &str, &str)] = &assets![
    "image/svg+xml": "icon.svg";
    "text/css": "styles/base.css" "styles/boards.css" "styles/layout.css" "styles/panels.css";
    "text/javascript":
        "app.js"
        "loading.js"
        "model/address.js"
        "model/findings.js"
        "model/game.js"
        "model/practice.js"
        "model/scene.js"
        "model/shelf.js"
        "model/tree.js"
        "model/words.js"
        "opening.js"
        "searches.js"
        "session.js"
        "sharing.js"
        "solver/ask.js"
        "solver/refusal.js"
        "solver/transport.js"
        "view/board.js"
        "view/boxes.js"
        "view/connect4.js"
        "view/dom.js"
        "view/graph.js"
        "view/moves.js"
        "view/notices.js"
        "view/page.js"
        "view/reason.js"
        "view/shelf.js";
];
