//! Text that was pasted, which picks its own game and size.

use fourfold::{Remedy, boxes, connect4};
use fourfold_render::Describe;
use serde::Serialize;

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
pub fn open<G: Page>(request: &Request) -> Result<Opened, Refusal> {
    let error = match open_as::<G>(request) {
        Ok(opened) => return Ok(opened),
        Err(error) if error.breaks_a_rule && error.remedy != Some(Remedy::OtherGame) => return Err(error),
        Err(error) => error,
    };
    let sizeless = request.on_size("");
    let other = match G::NAME {
        connect4::Position::NAME => open_as::<boxes::Position>(&sizeless),
        _ => open_as::<connect4::Position>(&sizeless),
    };
    other.map_err(|other| if error.remedy == Some(Remedy::OtherGame) { other } else { error })
}

fn open_as<G: Page>(request: &Request) -> Result<Opened, Refusal> {
    let load_on = |size: &str| request.on_size(size).load::<G>();
    let usual = load_on("");
    let shown = load_on(&request.size);
    let fits_shown_size = matches!((&usual, &shown), (Ok(usual), Ok(shown)) if usual.record != shown.record);

    let loaded = match (usual, shown) {
        (Ok(usual), _) => usual,
        (Err(_), Ok(mut shown)) if !shown.is_blank() => {
            shown.notes.push(format!("it names no size, so it is on {}, as before", request.size));
            shown
        }
        (Err(error), _) => {
            // A grid shows its size. A move that is off the board only suggests one.
            let Some(Remedy::Size(size)) = error.remedy.filter(|_| !error.breaks_a_rule) else { return Err(error) };
            let mut resized = load_on(&size.to_string()).map_err(|_| error)?;
            resized.notes.push(format!("this board is {size}, not the usual 7x6"));
            resized
        }
    };
    Ok(Opened { game: G::NAME, fits_shown_size, view: view_of(request, loaded)? })
}
