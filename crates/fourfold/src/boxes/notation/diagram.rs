//! A position drawn in text.

use std::fmt;

use crate::Game;
use crate::boxes::{Line, Position};

/// Prints as a diagram, with who is to move beneath it.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (across, down) = self.size().in_dots();
        let name = |player| ["A", "B"][player as usize];
        let drawn = |x, y, horizontal| self.is_drawn(Line::at(x, y, horizontal));
        for y in 0..down {
            let dots: String = (0..across).map(|x| if drawn(x, y, true) { "o---" } else { "o   " }).collect();
            writeln!(f, "{}", dots.trim_end())?;
            if y + 1 < down {
                let side = |x| if drawn(x, y, false) { '|' } else { ' ' };
                let cell = |x| format!("{} {} ", side(x), self.owner((x + 1, y + 1)).map_or(" ", name));
                writeln!(f, "{}", (0..across).map(cell).collect::<String>().trim_end())?;
            }
        }
        write!(f, "{} to move", name(self.to_move()))
    }
}
