//! What the pictures of Dots and Boxes' explanations show.

use fourfold::boxes::{Chain, Position};

use super::kinds::Point;
use super::{Ending, Region};
use crate::game::after;
use crate::{Figure, Mark, Reason};

/// The marks that give each box of `chains` its chain's length.
pub fn marks<'a>(chains: impl IntoIterator<Item = &'a Chain>) -> Vec<Mark> {
    let mut marks = Vec::new();
    for Chain { boxes, .. } in chains {
        marks.extend(boxes.iter().map(|&square| Mark::Chain { square, length: boxes.len() }));
    }
    marks
}

pub fn mistake(reason: &Reason<Position>) -> Vec<Figure<Position>> {
    let position = &reason.position;
    let played = reason.line[0];
    let better = reason.better[0];

    if let Some(comparison) = reason.kind.comparison()
        && !matches!(comparison.point(), Point::Gift | Point::TooFarOff)
    {
        let is_about_ending = matches!(comparison.point(), Point::LongChainRule { .. } | Point::Endings);
        let draw = if is_about_ending { of_ending } else { of_regions };
        let mut after_mistake = draw(position, &comparison.worse);
        after_mistake.mistake = Some(played);
        let mut after_better = draw(position, &comparison.better);
        after_better.better = Some(better);
        return vec![after_mistake, after_better];
    }

    // The board as it stands shows the reason, with both moves and their chains.
    let chains: Vec<Chain> = [played, better].into_iter().filter_map(|line| position.chain_of(line)).collect();
    let mut figure = Figure::new(position, &[better], marks(&chains));
    figure.mistake = Some(played);
    figure.better = Some(better);
    vec![figure]
}

/// The board after the first move, with the boxes that will end up in long chains and loops.
pub fn of_regions(position: &Position, ending: &Ending) -> Figure<Position> {
    let mut marks = Vec::new();
    for &Region { ref boxes, is_loop, .. } in &ending.regions {
        marks.extend(boxes.iter().map(|&square| Mark::Region { square, length: boxes.len(), is_loop }));
    }
    Figure::new(position, &ending.variation[..1], marks)
}

/// The board just before the long chain is opened, or else after the first move. Only that move is numbered.
fn of_ending(position: &Position, Ending { variation, opening, .. }: &Ending) -> Figure<Position> {
    let shown = &variation[..opening.as_ref().map_or(1, |opening| opening.index.max(1))];
    let marks = match opening {
        Some(opening) if opening.is_forced => marks(&opening.long),
        Some(opening) => marks([&opening.chain]),
        None => marks(&after(position, shown).chains()),
    };
    let mut figure = Figure::new(position, shown, marks);
    figure.numbered = 0..1;
    figure
}
