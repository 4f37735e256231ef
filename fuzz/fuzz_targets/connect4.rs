//! Any bytes read as Connect Four without a panic, and what reads can be written and read again.
#![no_main]

use fourfold::connect4::{Notation, Order, Size};
use fourfold::{ReadError, Reader};

fn points_at_text(error: ReadError) {
    assert!(error.line() > 0 && error.excerpt().0.get(error.excerpt().1).is_some());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [bytes @ .., order, choice] = bytes else { return };
    let choice = *choice;
    let (width, height) = [(7, 6), (7, 6), (4, 4), (2, 2), (3, 1), (1, 3), (12, 2), (32, 32)][usize::from(choice % 8)];
    let mut notation = Notation::new(Size::new(width, height).unwrap());
    notation.takes_stated_size = choice & 16 != 0;
    notation.zero_based = choice & 8 != 0;
    notation.symbols = (choice >= 192).then(|| ["-1,0,1", ",é,red"][usize::from(choice >= 224)].parse().unwrap());
    notation.order = [Order::RowsUp, Order::ColumnsDown, Order::ColumnsUp].get(usize::from(order % 8)).copied();
    notation.turn_symbol = (*order >= 224).then(|| "1".parse().unwrap());

    let mut lists = Reader::new(bytes);
    let mut grids = Reader::new(bytes);
    let alone = notation.read_record(&mut Reader::new(bytes));
    for input in std::iter::from_fn(|| notation.next_record(&mut lists)).chain([alone]) {
        match input {
            Ok(record) => assert_eq!(notation.write_captioned(&record).parse(), Ok(record)),
            Err(error) => points_at_text(error),
        }
    }
    let alone = notation.read_grid(&mut Reader::new(bytes));
    for input in std::iter::from_fn(|| notation.next_grid(&mut grids)).chain([alone]) {
        input.map_or_else(points_at_text, |grid| drop(grid.cheat()));
    }
});
