//! Text that was pasted, which picks its own game and size.

use fourfold::{Remedy, boxes, connect4};
use fourfold_render::format::Format;
use serde::Serialize;

use super::request::Loaded;
use super::view::view_of;
use super::{Page, Refusal, Request, View};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    game: &'static str,
    /// Whether the text names no size, and would read on the request's as well as on the usual one.
    fits_shown_size: bool,
    #[serde(flatten)]
    view: View,
}

/// Reads the request's text as the command would. The game `N` that the page is showing is preferred, and so is its
/// size if the text states none. If neither game can read the text, the error is from the game that it resembles.
pub fn open<N: Page>(request: &Request) -> Result<Opened, Refusal> {
    let error = match open_as::<N>(request) {
        Ok(opened) => return Ok(opened),
        Err(error) if error.breaks_a_rule && error.remedy != Some(Remedy::OtherGame) => return Err(error),
        Err(error) => error,
    };
    let sizeless = request.on_size("");
    let other = match N::GAME {
        connect4::Notation::GAME => open_as::<boxes::Notation>(&sizeless),
        _ => open_as::<connect4::Notation>(&sizeless),
    };
    other.map_err(|other| if error.remedy == Some(Remedy::OtherGame) { other } else { error })
}

fn open_as<N: Page>(request: &Request) -> Result<Opened, Refusal> {
    let on = |size: &str| request.on_size(size).load::<N>();
    let (usual, shown) = (on(""), on(&request.size));
    let fits_shown_size = matches!((&usual, &shown), (Ok(usual), Ok(shown)) if usual.record != shown.record);
    let loaded = match (usual, shown) {
        (Ok(loaded), _) => loaded,
        (Err(_), Ok(shown)) if !shown.is_blank() => {
            with_note(shown, format!("it names no size, so it is on {}, as before", request.size))
        }
        (Err(error), _) => match error.remedy {
            Some(Remedy::Size(size)) => {
                with_note(on(&size.to_string()).map_err(|_| error)?, format!("this board is {size}, not the usual 7x6"))
            }
            _ => return Err(error),
        },
    };
    Ok(Opened { game: N::GAME, fits_shown_size, view: view_of(request, loaded)? })
}

fn with_note<N: Page>(mut loaded: Loaded<N>, note: String) -> Loaded<N> {
    loaded.notes.push(note);
    loaded
}
