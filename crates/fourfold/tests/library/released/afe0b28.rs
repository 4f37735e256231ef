//! A program written against afe0b28, which uses every documented item that the earlier programs do not.

use std::error::Error;
use std::fmt::Display;

use std::ops::ControlFlow;
use std::str::FromStr;

use fourfold::boxes::{Line, Position, Size};
use fourfold::connect4::{Grid, Notation, Symbols};
use fourfold::{
    Chance, Detail, Estimate, Game, Limits, MoveEstimate, Player, Query, Reader, Record, Remedy, RuleError, Solver,
    Verdict,
};

type Checked = Result<(), Box<dyn Error>>;

/// Limits that leave a large board far from a proof.
fn few_nodes() -> Limits {
    Limits::default().with_nodes(2_000)
}

fn large_board() -> Result<Position, RuleError> {
    Ok(Position::new(Size::boxes(6, 6)?))
}

#[test]
fn types_keep_their_traits() {
    have!([Copy + Ord + Display]: Chance);
    have!([Clone + Eq]: Estimate<Line>);
    have!([Copy + Eq]: MoveEstimate<Line>);
    have!([Copy + Eq + FromStr<Err = RuleError>]: Symbols);
}

#[test]
fn a_board_uses_its_own_symbols() -> Checked {
    let symbols: Symbols = "O,X,Y".parse()?;
    let mut notation: Notation = Notation::new("4x2".parse()?).with_symbols(symbols);
    let stated: Option<Symbols> = notation.symbols;
    assert_eq!(stated, Some(symbols));

    let grid: Grid = notation.read_grid(&mut Reader::new("OOOO\nXYOO".as_bytes()))?;
    assert_eq!(grid.disc((1, 1)), Some(Player::First));
    assert_eq!(grid.disc((2, 1)), Some(Player::Second));

    notation.symbols = None;
    assert_eq!(notation.read_grid(&mut Reader::new("....\nRB..".as_bytes()))?, grid);
    let _: Remedy = Remedy::Symbols;
    Ok(())
}

#[test]
fn a_batch_is_estimated() -> Checked {
    let positions: &[Position] = &[large_board()?];
    let estimates: Result<Vec<Option<Estimate<Line>>>, RuleError> =
        Solver::default().estimate_batch(positions, &few_nodes(), |_: usize| ControlFlow::Continue(()));
    let estimate: Estimate<Line> = estimates?.remove(0).ok_or("the game is not over")?;

    let best: Line = estimate.best();
    let chance: Chance = estimate.chance();
    assert_eq!(estimate.after(best), Some(chance));
    for line in positions[0].moves() {
        let after: Option<Chance> = estimate.after(line);
        assert!(after.is_some_and(|after| after <= chance));
    }

    let number: f64 = chance.get();
    assert!((0.01..=0.99).contains(&number));
    assert!(chance.to_string().ends_with('%'));
    Ok(())
}

#[test]
fn an_unproven_position_has_an_estimate() -> Checked {
    let solver = Solver::default();
    let query = Query::default().with_limits(few_nodes());
    let estimate: Option<Estimate<Line>> = solver.analyse(&large_board()?, &query)?.estimate;
    assert!(estimate.is_some());
    assert_eq!(solver.analyse(&large_board()?, &query.with_detail(Detail::Score))?.estimate, None);
    Ok(())
}

#[test]
fn an_unproven_move_has_an_estimate() -> Checked {
    let mut record = Record::new(large_board()?);
    record.play(Line::new([1, 1, 2, 1])?)?;
    let review = Solver::default().review(&record, &few_nodes(), |_| ControlFlow::Continue(()))?;
    assert_eq!(review[0].verdict, Verdict::Unproven);

    let estimate: MoveEstimate<Line> = review[0].estimate.ok_or("the move is unproven")?;
    let before: Chance = estimate.before;
    let after: Chance = estimate.after;
    let better: Option<Line> = estimate.better;
    assert!(better.is_none() || before.get() - after.get() >= 0.25);
    Ok(())
}
