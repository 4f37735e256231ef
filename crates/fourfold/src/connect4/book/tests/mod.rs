mod files;
mod searches;

use crate::connect4::Position;

fn discs(position: &Position) -> usize {
    position.grid().size().cells() - position.empty_cells()
}
