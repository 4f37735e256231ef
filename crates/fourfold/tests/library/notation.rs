//! Reading what people paste, and refusing what is wrong.

use std::io::Read;

use crate::common::*;
use fourfold::connect4::{self, Grid, Size};
use fourfold::{Game, Player, ReadError, Reader, Remedy, boxes};

const GRID: &str = ".......\n.......\n...R...\n...B...\n..BRR..\n.BRBRBR\n";
const RECORD: &str = "3\n1 2 2 2\n1 1 2 1\n2 3 3 3\n";

fn grid(text: &str) -> Result<Grid, ReadError> {
    standard().read_grid(&mut Reader::new(text.as_bytes()))
}

/// A source that gives a few bytes at a time, so that characters and line ends are split.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{FEFF}{text}"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{A0}"),
        text.replace('\n', "  \n"),
        text.trim_end().to_owned(),
        text.replace('\n', "\n\n"),
        format!("# a comment\n{}", text.replace('\n', " # 🔴 more\n")),
        format!("```text\n{text}```\n"),
        format!("Sample Input 0\nx1,y1,x2,y2\n{text}"),
    ];
    let encoded = [
        utf16(&format!("\u{FEFF}# 🔴\r\n{text}"), u16::to_le_bytes),
        utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        [b"Partie jou\xE9e\n", text.as_bytes()].concat(),
    ];
    texts.into_iter().map(String::into_bytes).chain(encoded).collect()
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    for piece in [1, 3, usize::MAX] {
        for bytes in as_people_save(GRID) {
            assert_eq!(standard().read_grid(&mut Reader::new(Trickle(&bytes, piece))), grid(GRID), "{bytes:?}");
            assert_eq!(standard().next_grid(&mut Reader::new(Trickle(&bytes, piece))), Some(grid(GRID)), "{bytes:?}");
        }
        for bytes in as_people_save("4 4 5 3\n") {
            assert_eq!(
                standard().read_record(&mut Reader::new(Trickle(&bytes, piece))),
                connect4_game("4453"),
                "{bytes:?}"
            );
        }
        for bytes in as_people_save(RECORD) {
            let notation = boxes::Notation::default();
            assert_eq!(notation.read_record(&mut Reader::new(Trickle(&bytes, piece))), boxes_game(RECORD), "{bytes:?}");
            assert_eq!(
                notation.next_record(&mut Reader::new(Trickle(&bytes, piece))),
                Some(boxes_game(RECORD)),
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn every_way_to_write_a_grid() {
    let spelt = |red: &str, blue: &str, empty: &str| {
        GRID.chars().map(|c| [red, blue, empty, "\n"]["RB.\n".find(c).unwrap()]).collect::<String>()
    };
    for text in [
        spelt("x", "o", "-"),
        spelt("1", "2", "0"),
        spelt("1,", "2,", "0,"),
        spelt("r ", "Y ", "_ "),
        spelt("🔴", "🟡", "⚪\u{FE0F}"),
        spelt("🔴", "🔵", "⚫"),
        format!("1234567\n{GRID}"),
        format!("{}+---+---+\n 0 1 2 3 4 5 6", spelt("| R ", "| B ", "| . ")),
        format!("|a|b|c|d|e|f|g|\n|---|---|---|---|---|---|---|\n{}", spelt("|R", "|B", "|.")),
        GRID.trim().replace('\n', "/"),
    ] {
        assert_eq!(grid(&text), Ok(grid(GRID).unwrap()), "{text}");
    }
}

#[test]
fn every_way_to_write_moves() {
    for text in ["4 4 5 3", "4,4,5,3", "[4, 4, 5, 3]", "ddec", "D D E C", "moves: 4453", "`4453`"] {
        assert_eq!(connect4_game(text), Ok(connect4_game("4453").unwrap()), "{text}");
    }
    let mut notation = standard();
    notation.zero_based = true;
    assert_eq!(notation.read_record(&mut Reader::new("3342".as_bytes())), connect4_game("4453"));
    for text in [
        "3 1 2 2 2 1 1 2 1 2 3 3 3",
        "3 1 2 2\n2 1 1 2\n1 2 3 3\n3.0",
        "3\n1 2\n2 2 1\n1 2 1 2 3 3 3",
        "3 3\n(1,2)-(2,2)\n[2;1;1;1]\n2,3,3,3\nend",
        "3\nplayer,x1,x2,y1,y2\nA,1,2,2,2\nB,1,2,1,1\nA,2,3,3,3e+00",
        "3\nx1,y1,x2,y2\n1,2,2,2\n1,1,2,1\n2,3,3,3",
    ] {
        assert_eq!(boxes_game(text), Ok(boxes_game(RECORD).unwrap()), "{text}");
    }
}

#[test]
fn the_side_to_move_follows_from_the_counts() {
    let turn = |bottom: &str| {
        connect4_game(&format!("{}{bottom}", ".......\n".repeat(5))).map(|record| record.position().to_move())
    };
    assert_eq!(
        [turn("RB....."), turn("R......"), turn("B......")],
        [Ok(Player::First), Ok(Player::Second), Ok(Player::First)]
    );
    assert_eq!(turn("RR.....").unwrap_err().remedy(), Some(Remedy::Turn));
}

#[track_caller]
fn assert_fault<T: std::fmt::Debug>(result: Result<T, ReadError>, line: usize, marked: &str, cause: &str) {
    let error = result.unwrap_err();
    let (text, span) = error.excerpt();
    assert!(error.message().contains(cause), "{error}");
    assert_eq!((error.line(), &text[span]), (line, marked), "{error}");
}

#[test]
fn a_bad_record_is_refused_at_its_fault() {
    for (text, line, marked, cause) in [
        ("3\n1 1 2 1\n\n2 1 1 1", 4, "2 1 1 1", "drawn twice: first at move 1, on line 2"),
        ("3\n1 1 2 2", 2, "1 1 2 2", "diagonal"),
        ("3\n1 1 3 1", 2, "1 1 3 1", "too long"),
        ("3\n1 1 1 1", 2, "1 1 1 1", "itself"),
        ("3\n0 1 1 1", 2, "0 1 1 1", "not from 0"),
        ("3\n3 1 4 1", 2, "3 1 4 1", "dots, not boxes"),
        ("3\n1 1 2", 2, "1 1 2", "cut short"),
        ("3\n1 1 2\n1 2 2 2\n1 3 2 3", 2, "1 1 2", "cut short"),
        ("3 3\n1 1\n2 1", 2, "1 1", "cut short"),
        ("3\n1 1 2 1 5\n1 2 2 2", 2, "1 1 2 1 5", "5 numbers"),
        ("2\n1 1 2 1\n1 1 1 2\n2 1 2 2\n1 2 2 2\n1 1 2 1", 6, "1 1 2 1", "ended at move 4"),
        ("3\n1 1 2 1\n1 2 x 2", 3, "x", "unknown character"),
        ("3\n1 1 -1 1", 2, "-1", "negative"),
        ("3\n1 1 99999999999999999999999 1", 2, "99999999999999999999999", "too large"),
        ("33", 1, "33", "2 to 32 dots"),
        ("1 1 2 1", 1, "1 1 2 1", "begins with its size"),
        ("2 1 2 2\n2 2 3 2", 1, "2 1 2 2", "begins with its size"),
        ("", 1, "", "empty"),
        ("3\n\0\u{1}", 2, "", "binary"),
    ] {
        assert_fault(boxes_game(text), line, marked, cause);
    }
}

#[test]
fn a_damaged_first_move_is_no_title() {
    let mut notation = boxes::Notation::default();
    notation.size = boxes::Size::dots(3, 3).ok();
    assert_fault(
        notation.read_record(&mut Reader::new("x1,y1,x2,y2\nn/a,2,2,2\n1,1,2,1".as_bytes())),
        2,
        "n",
        "unknown character",
    );
}

#[test]
fn a_bad_grid_or_list_is_refused_at_its_fault() {
    for (text, line, marked, cause) in [
        (GRID.replace("...R...", "R..R..."), 3, "R", "floats"),
        (GRID.replace("...B...", "...B.."), 4, "...B..", "6 cells"),
        (GRID.replace("...B...", "...?..."), 4, "?", "unknown character"),
        (GRID.replacen(".......", "RBRZRBR", 1), 1, "Z", "unknown character"),
        (GRID[8..].to_owned(), 5, ".BRBRBR", "a row missing"),
        (format!("{GRID}moves: 444"), 7, "4", "move 3: column 4 is full"),
        (format!("NaN,0,0,0,0,0,0\n{}", &GRID[8..]), 1, "NaN", "is not a cell"),
        ("4453\nOutput\n5".to_owned(), 2, "Output", "nothing may follow"),
        ("44x3".to_owned(), 1, "x", "unknown character"),
        ("448".to_owned(), 1, "8", "off the 7x6 board"),
        ("4 12 3".to_owned(), 1, "12", "off the 7x6 board"),
        ("4 99999999999999999999999".to_owned(), 1, "99999999999999999999999", "off the 7x6 board"),
        ("# nothing".to_owned(), 1, "", "empty"),
    ] {
        assert_fault(grid(&text), line, marked, cause);
    }
}

#[test]
fn a_second_reading_is_named_and_not_guessed() {
    for (text, remedy) in [
        ("440", Remedy::ZeroBased),
        ("4453 1", Remedy::Batch),
        ("4453\n4454\n", Remedy::Batch),
        (&GRID.repeat(2), Remedy::Batch),
        (&GRID[8..], Remedy::Size(Size::new(7, 5).unwrap())),
    ] {
        assert_eq!(grid(text).unwrap_err().remedy(), Some(remedy), "{text}");
    }
    assert_eq!(boxes_game(&RECORD.repeat(2)).unwrap_err().remedy(), Some(Remedy::Batch));
}

#[test]
fn an_endless_input_is_refused() {
    for byte in [b'4', b'\n', b' ', b'#'] {
        let errors = [
            standard().read_grid(&mut Reader::new(std::io::repeat(byte))).unwrap_err(),
            boxes::Notation::default().read_record(&mut Reader::new(std::io::repeat(byte))).unwrap_err(),
        ];
        assert!(errors.iter().all(|error| error.message().contains("1 MiB")), "{errors:?}");
    }
    let padded = |length: usize| connect4_game(&format!("4453{}", "\n".repeat(length - 4)));
    assert!(padded(1 << 20).is_ok() && padded((1 << 20) + 1).is_err());
}

/// For each input of a batch, its size or else the line of its fault.
fn batch<T>(
    text: &str,
    next: impl Fn(&mut Reader<&[u8]>) -> Option<Result<T, ReadError>>,
    size: impl Fn(T) -> usize,
) -> Vec<Result<usize, usize>> {
    let mut reader = Reader::new(text.as_bytes());
    std::iter::from_fn(|| next(&mut reader)).map(|input| input.map(&size).map_err(|error| error.line())).collect()
}

#[test]
fn a_bad_input_keeps_its_place_in_a_batch() {
    let long = "4".repeat(2 << 20);
    let lists = format!("moves score\n4453 1\n-\n44x3\n4 4 5\n{long}\n44,-1\n4,4,4\n");
    assert_eq!(
        batch(&lists, |reader| standard().next_record(reader), |record| record.moves().len()),
        [Ok(4), Ok(0), Err(4), Err(5), Err(6), Ok(2), Ok(3)]
    );

    let whole = "2\n1 1 2 1\n1 1 1 2\n2 1 2 2\n1 2 2 2\n";
    let records = format!("{RECORD}{whole}1 1 2 1\n1 1 2 1\n3\n1 1 2 2\n1 1 2 1\n3 4\nend\n99\n1 1 2 1\n{whole}end\n");
    let read = batch(&records, |reader| boxes::Notation::default().next_record(reader), |record| record.moves().len());
    assert_eq!(read, [Ok(3), Ok(4), Err(10), Err(13), Ok(0), Err(17), Ok(4)]);

    let grids = |text: String| batch(&text, |reader| standard().next_grid(reader), |grid| grid.cheat().unwrap().len());
    assert_eq!(grids(format!("{GRID}{}{GRID}", GRID.replace("..BRR", "..?RR"))), [Ok(2), Err(11), Ok(2)]);
    assert_eq!(grids(format!("{GRID}\n{}\n{GRID}\n{GRID}", &GRID[8..])), [Ok(2), Err(12), Ok(2), Ok(2)]);
    assert_eq!(grids(format!("{}{GRID}", GRID.replace("...B", "\n...B"))), [Ok(2), Ok(2)]);
    assert_eq!(grids(format!("Case 1\n{GRID}1234567\nCase 2\n{GRID}")), [Ok(2), Ok(2)]);
    assert_eq!(grids(format!("{}{GRID}", GRID.replace("...B...", "\0"))), [Err(4), Ok(2)]);
}

#[test]
fn what_is_written_reads_back() {
    let mut rng = rng(3);
    for (index, (width, height)) in [(7, 6), (4, 4), (9, 7), (10, 4), (32, 32)].repeat(20).into_iter().enumerate() {
        let mut notation = connect4::Notation::new(Size::new(width, height).unwrap());
        notation.zero_based = index % 2 == 0;
        let start = random_game(empty_connect4(width, height), index % 3, &mut rng).position().clone();
        let record = random_game(start, index, &mut rng);
        assert_eq!(notation.read_record(&mut Reader::new(notation.write(&record).as_bytes())), Ok(record));

        let record = random_game(empty_boxes(width - 1, height - 1), index, &mut rng);
        assert_eq!(boxes_game(&boxes::Notation::default().write(&record)), Ok(record));
    }
}
