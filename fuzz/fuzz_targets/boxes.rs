//! Any bytes read as Dots and Boxes without a panic, and what reads can be written and read again.
#![no_main]

use fourfold::Reader;
use fourfold::boxes::{Notation, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (size, zero_based) in [(None, false), (Size::dots(3, 3).ok(), false), (None, true)] {
        let mut notation = Notation::default().with_zero_based(zero_based);
        notation.size = size;
        let mut batch = Reader::new(bytes);
        let alone = notation.read_record(&mut Reader::new(bytes));
        for input in std::iter::from_fn(|| notation.next_record(&mut batch)).chain([alone]) {
            match input {
                Ok(record) => {
                    assert_eq!(notation.read_record(&mut Reader::new(notation.write(&record).as_bytes())), Ok(record))
                }
                Err(error) => assert!(error.line() > 0 && error.excerpt().0.get(error.excerpt().1).is_some()),
            }
        }
    }
});
