//! The rules of both games, and the cheat.

use std::collections::{BTreeSet, HashSet};

use crate::common::*;
use fourfold::connect4::{Column, Grid, Size};
use fourfold::{Ending, Game, Player, Reader, boxes};
use rand::Rng;
use rand_pcg::Pcg64;

#[test]
fn connect4_endings_that_others_get_wrong() {
    for (moves, winner) in [
        ("7171717", Player::First),
        ("76654554144", Player::First),
        ("112244553", Player::First),
        ("211131416572345677654327654322345677654321", Player::Second),
    ] {
        assert_eq!(connect4_game(moves).unwrap().position().ending(), Some(Ending::Won(winner)), "{moves}");
    }
    assert_eq!(connect4_game("112244553").unwrap().position().grid().winning_cells(Player::First).len(), 5);
    let error = connect4_game("433242522131111122333444455555666666777777").unwrap_err();
    assert_eq!(error.message(), "move 12: the game ended at move 11");
}

#[test]
fn connect4_positions_by_depth_are_as_published() {
    let mut level = HashSet::from([empty_connect4(7, 6)]);
    for count in [7, 49, 238, 1120, 4263, 16422, 54859, 184275] {
        level = level
            .iter()
            .flat_map(|position| position.moves().into_iter().map(|column| after(position, column)))
            .collect();
        assert_eq!(level.len(), count);
    }
}

#[test]
fn a_line_that_closes_two_boxes_scores_both() {
    let record = boxes_game("2 3\n1 1 2 1\n1 1 1 2\n2 1 2 2\n1 2 1 3\n2 2 2 3\n1 3 2 3\n1 2 2 2\n").unwrap();
    let movers: String =
        record.moves().iter().map(|&(player, _)| if player == Player::First { 'A' } else { 'B' }).collect();
    assert_eq!(movers, "ABABABA");
    assert_eq!([Player::First, Player::Second].map(|player| record.position().boxes(player)), [2, 0]);
}

#[test]
fn replay_agrees_with_a_count_of_sides() {
    let mut rng = rng(1);
    let mut doubles = 0;
    for (across, down) in (2..=32).map(|n| (n, n)).chain([(2, 32), (32, 2), (3, 7)]) {
        let lines = random_game(empty_boxes(across - 1, down - 1), usize::MAX, &mut rng);
        let mut text = format!("{across} {down}\n");
        let mut sides = vec![[0; 33]; 33];
        let mut mover = Player::First;
        let mut movers = Vec::new();
        let mut owners = Vec::new();
        for [x1, y1, x2, y2] in lines.moves().iter().map(|(_, line)| line.ends()) {
            text += &if rng.random() { format!("{x1} {y1} {x2} {y2}\n") } else { format!("{x2} {y2} {x1} {y1}\n") };
            movers.push(mover);

            // A box is named by its top left dot.
            let other_box = if x1 == x2 { (x1 - 1, y1) } else { (x1, y1 - 1) };
            let mut closed = 0;
            for (x, y) in [(x1, y1), other_box] {
                sides[x][y] += 1;
                if sides[x][y] == 4 {
                    owners.push(((x, y), mover));
                    closed += 1;
                }
            }
            match closed {
                0 => mover = !mover,
                2 => doubles += 1,
                _ => {}
            }
        }

        let record = boxes_game(&text).unwrap();
        assert_eq!(record.moves().iter().map(|&(player, _)| player).collect::<Vec<_>>(), movers);
        assert_eq!(owners.len(), (across - 1) * (down - 1));
        assert!(owners.iter().all(|&(place, owner)| record.position().owner(place) == Some(owner)));
        assert_eq!(
            record.position().boxes(Player::First),
            owners.iter().filter(|(_, owner)| *owner == Player::First).count()
        );
    }
    assert!(doubles > 100);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut position = after(&empty_boxes(2, 2), boxes::Line::new([1, 1, 2, 1]).unwrap());
    let before = position.clone();
    for ends in [[2, 1, 1, 1], [3, 1, 4, 1], [32, 31, 32, 32]] {
        assert!(position.play(boxes::Line::new(ends).unwrap()).is_err());
    }
    assert_eq!(position, before);

    let mut position = connect4_game("444444").unwrap().position().clone();
    assert!([4, 8, 32].into_iter().all(|number| position.play(Column::new(number).unwrap()).is_err()));
    assert_eq!(&position, connect4_game("444444").unwrap().position());
}

fn has_red_four(grid: &Grid) -> bool {
    let is_red = |x: isize, y: isize| grid.disc((x as usize, y as usize)) == Some(Player::First);
    for x in 1..=grid.size().width() as isize {
        for y in 1..=grid.size().height() as isize {
            for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if (0..4).all(|step| is_red(x + step * right, y + step * up)) {
                    return true;
                }
            }
        }
    }
    false
}

/// Breadth first over sequences of drops. Their order cannot matter, so only ascending ones are tried.
fn shortest_by_search(grid: &Grid) -> Option<Vec<Column>> {
    let mut level = vec![(Vec::new(), grid.clone())];
    while !level.is_empty() {
        if let Some((drops, _)) = level.iter().find(|(_, grid)| has_red_four(grid)) {
            return Some(drops.clone());
        }

        let mut next_level = Vec::new();
        for (drops, grid) in level {
            let first = drops.last().map_or(1, |last: &Column| last.number());
            for number in first..=grid.size().width() {
                let column = Column::new(number).unwrap();
                let mut grid = grid.clone();
                if grid.drop_disc(column, Player::First).is_ok() {
                    next_level.push(([&drops[..], &[column]].concat(), grid));
                }
            }
        }
        level = next_level;
    }
    None
}

/// A grid with tall columns and mostly blue discs, so that Red often needs many drops.
fn random_grid(width: usize, height: usize, rng: &mut Pcg64) -> Grid {
    let mut grid = Grid::new(Size::new(width, height).unwrap());
    let blue_share = rng.random_range(0.5..1.0);
    for number in 1..=width {
        let discs = rng.random_range(0..=height).max(rng.random_range(0..=height));
        for _ in 0..discs {
            let player = if rng.random_bool(blue_share) { Player::Second } else { Player::First };
            grid.drop_disc(Column::new(number).unwrap(), player).unwrap();
        }
    }
    grid
}

#[test]
fn the_cheat_agrees_with_a_search_over_drops() {
    let nine =
        standard().read_grid(&mut Reader::new("B....BB/B..B.BR/BB.B.BR/RRBBBRB/BRBRBRB/BBRBRRB".as_bytes())).unwrap();
    assert_eq!(
        nine.cheat().unwrap().iter().map(|column| column.number()).collect::<Vec<_>>(),
        [2, 2, 3, 3, 3, 4, 5, 5, 5]
    );

    let mut rng = rng(2);
    let mut lengths = BTreeSet::new();
    let mut raised_in_several = 0;
    let sizes = [(7, 6), (7, 6), (7, 6), (4, 4), (5, 8), (9, 3), (3, 9)].repeat(400);
    let random_grids = sizes.into_iter().map(|(width, height)| random_grid(width, height, &mut rng));
    for grid in random_grids.chain([nine]) {
        let drops = grid.cheat();
        assert_eq!(drops, shortest_by_search(&grid), "{grid:?}");
        lengths.insert(drops.as_ref().map(Vec::len));

        let drops = drops.unwrap_or_default();
        let raised_columns = drops.chunk_by(PartialEq::eq).filter(|same| same.len() > 1).count();
        if raised_columns > 1 {
            raised_in_several += 1;
        }
    }
    assert!(lengths.contains(&None) && (0..=9).all(|length| lengths.contains(&Some(length))), "{lengths:?}");
    assert!(raised_in_several > 50);
}

#[test]
fn the_cheat_reaches_the_far_corner_of_the_largest_board() {
    let mut grid = Grid::new(Size::new(32, 32).unwrap());
    for number in 1..=32 {
        let discs = if number > 28 { 31 } else { 32 };
        for _ in 0..discs {
            grid.drop_disc(Column::new(number).unwrap(), Player::Second).unwrap();
        }
    }
    assert_eq!(grid.cheat(), Some((29..=32).map(|number| Column::new(number).unwrap()).collect()));
}
