//! Seeded inputs in every form read back as they were written. With one line damaged, they never
//! give another position without a word, unless what is left is a clean input of that position.

use fourfold::boxes::Naming;
use fourfold::{Game, Player, Reader, Record, boxes, connect4};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::common::{self, *};

type Writer<G> = fn(&Record<G>) -> String;
type Connect4 = Record<connect4::Position>;
type Boxes = Record<boxes::Position>;

fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

fn rows(record: &Connect4, names: [&str; 3], between: &str) -> Vec<String> {
    let grid = record.position().grid();
    (1..=6)
        .rev()
        .map(|y| {
            joined((1..=7).map(|x| grid.disc((x, y)).map_or(names[0], |player| names[1 + player as usize])), between)
        })
        .collect()
}

fn actions(record: &Connect4) -> impl Iterator<Item = usize> {
    record.moves().iter().map(|(_, column)| column.number() - 1)
}

const CONNECT4_FORMS: [Writer<connect4::Position>; 16] = [
    |record| record.to_string(),
    |record| record.position().to_string(),
    |record| joined(actions(record).map(|x| char::from(b'a' + x as u8)), ","),
    |record| joined(rows(record, ["0", "1", "2"], ""), "\n"),
    |record| joined(rows(record, [".", "R", "B"], ""), "/"),
    |record| joined(rows(record, ["0", "1", "-1"], ","), ","),
    |record| format!("[[{}]]", joined(rows(record, ["0.", "1.", "2."], " "), "]\n [")),
    |record| format!("{{\"board\": [{}]}}", joined(rows(record, ["0", "1", "2"], ", "), ", ")),
    |record| format!("{{\n  \"board\": [\n    [{}]\n  ]\n}}", joined(rows(record, ["0", "1", "2"], ", "), "],\n    [")),
    |record| {
        format!(
            "  a b c d e f g\n{}",
            joined(
                rows(record, [".", "X", "O"], " ").iter().zip((1..=6).rev()).map(|(row, y)| format!("{y} {row}")),
                "\n"
            )
        )
    },
    |record| {
        format!(
            "{},win",
            joined(
                (0..42).map(|at| record
                    .position()
                    .grid()
                    .disc((at / 6 + 1, at % 6 + 1))
                    .map_or("b", |player| ["x", "o"][player as usize])),
                ","
            )
        )
    },
    |record| format!("[Game]\nconnect_four()\n[State]\n{}", joined(actions(record), "\n")),
    |record| {
        let cell = |(position, x): (connect4::Position, usize)| {
            format!(
                "{}{}",
                char::from(b'a' + x as u8),
                (1..=6).find(|&y| position.grid().disc((x + 1, y)).is_none()).unwrap()
            )
        };
        let cells: Vec<String> = record.positions().zip(actions(record)).map(cell).collect();
        joined(cells.chunks(2).zip(1..).map(|(pair, number)| format!("{number}) {}", pair.join(" "))), "\n")
    },
    |record| {
        let expanded = joined(rows(record, ["1", "r", "y"], ""), "/");
        let fen = (2..=7).rev().fold(expanded, |fen, gap| fen.replace(&"1".repeat(gap), &gap.to_string()));
        format!("{fen} {}", ["r", "y"][record.position().to_move() as usize])
    },
    |record| {
        let rows = joined(rows(record, [".", "R", "B"], ""), "\", \"");
        format!("{{\"size\": [7, 6], \"rows\": [\"{rows}\"]}}")
    },
    |record| format!("{}\nmoves: {}", record.up_to(2).position(), joined(actions(record).skip(2).map(|x| x + 1), "")),
];

fn named(record: &Boxes, naming: Naming) -> impl Iterator<Item = String> {
    let mut notation = boxes::Notation::default().with_size(record.start().size());
    notation.naming = naming;
    record.moves().iter().map(move |&(_, line)| notation.name(line))
}

const BOXES_FORMS: [Writer<boxes::Position>; 8] = [
    |record| boxes::Notation::default().with_zero_based(true).write(record),
    |record| record.to_string(),
    |record| record.position().to_string(),
    |record| {
        record
            .position()
            .to_string()
            .replace("o", "+")
            .replace(" t+ m+ve, +n ", " to move, on ")
            .replace("d+ts", "dots")
            .replace("b+xes", "boxes")
            .replace("m+ved last, +n", "moved last, on")
    },
    |record| format!("{}\n{}", record.up_to(2).position(), joined(named(record, Naming::Numbers).skip(2), "\n")),
    |record| {
        format!(
            "On {}\n{}",
            record.start().size(),
            joined(named(record, Naming::Dots).zip(1..).map(|(name, number)| format!("{number}. {name}")), "\n")
        )
    },
    |record| format!("On {}\n{}", record.start().size(), joined(named(record, Naming::Sides), "\n")),
    |record| format!("On {}\n{}", record.start().size(), joined(named(record, Naming::Lattice), "\n")),
];

/// `text` with one line lost, doubled, cut short, replaced, or with a character spoilt.
fn damaged(text: &str, rng: &mut Pcg64) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let at = rng.random_range(0..lines.len());
    let (line, cut) = (lines[at].clone(), rng.random_range(0..lines[at].len().max(1)));
    match rng.random_range(0..6) {
        0 if lines.len() > 1 => drop(lines.remove(at)),
        1 if lines.len() > 1 => lines.insert(at, line),
        2 if cut > 0 => lines[at].truncate(cut),
        3 => lines[at] = (*["#REF!", "NaN", "n/a", "zzzz"].choose(rng).unwrap()).to_owned(),
        _ => {
            lines[at] =
                format!("{}{}{}", &line[..cut], ["z", "%", "9"].choose(rng).unwrap(), line.get(cut + 1..).unwrap_or(""))
        }
    }
    lines.join("\n")
}

/// The letters and digits, and the marks that are cells or lines.
fn essence(text: &str) -> String {
    text.chars().filter(|&c| c.is_alphanumeric() || matches!(c, '|' | '-')).collect()
}

/// Whether `text` is how some form writes `record`, though perhaps without a caption or a number.
fn is_clean<G: Game>(forms: &[Writer<G>], text: &str, record: &Record<G>) -> bool {
    let data = |text: &str| {
        essence(&joined(
            text.lines().filter(|line| {
                !line.contains(" to move")
                    && !line.contains("moved last")
                    && !line.starts_with("On ")
                    && !line.contains("from 0")
                    && !line.contains("a b c")
            }),
            "",
        ))
    };
    let text = data(text);
    let written = || forms.iter().map(|write| data(&write(record)));
    written().any(|clean| {
        text.starts_with(&clean) && text.len() <= clean.len() + 6
            || clean.starts_with(&text) && clean.len() <= text.len() + 1
    })
}

fn check_alone<G: Game>(forms: &[Writer<G>], game: impl Fn(&mut Pcg64) -> Record<G>, read: impl Fn(&str) -> Noted<G>) {
    let (mut rng, mut refused) = (rng(1), 0);
    for write in forms.iter().cycle().take(6000) {
        let record = game(&mut rng);
        let (text, (back, notes)) = (write(&record), read(&write(&record)));
        assert_eq!(
            (back.map(|back| back.position().clone()).as_ref(), notes),
            (Ok(record.position()), vec![]),
            "{text}"
        );
        let spoilt = damaged(&text, &mut rng);
        match read(&spoilt) {
            (Ok(other), notes) if notes.is_empty() && other.position() != record.position() => {
                assert!(
                    is_clean(forms, &spoilt, &other),
                    "{text}\n\nbecame\n\n{spoilt}\n\nand read as\n\n{}",
                    other.position()
                );
            }
            (result, _) => refused += usize::from(result.is_err()),
        }
    }
    assert!(refused > 3000, "the damage is too mild: {refused}");
}

/// Damage to one input of a batch leaves every other in its place, or else the batch says so.
fn check_batch<G: Game>(
    forms: &[Writer<G>],
    betweens: &[&str],
    game: impl Fn(&mut Pcg64) -> Record<G>,
    read: impl Fn(&str) -> NotedBatch<G>,
) {
    let (mut rng, mut in_place) = (rng(2), 0);
    for write in forms.iter().cycle().take(4000) {
        let (records, between) = ([(); 5].map(|()| game(&mut rng)), betweens.choose(&mut rng).unwrap());
        let mut texts = records.each_ref().map(write);
        let right = records.map(|record| Ok(record.position().clone()));
        assert_eq!(read(&(texts.join(between) + between)), (right.to_vec(), vec![]), "{}", texts.join(between));
        let at = rng.random_range(0..5);
        texts[at] = damaged(&texts[at], &mut rng);
        let text = texts.join(between) + between;
        let (answers, notes) = read(&text);
        let kept = answers.len() == 5 && (0..5).all(|index| index == at || answers[index] == right[index]);
        // A doubled line may be a whole input, and then the batch is a clean one of six.
        let first_line = texts[at].lines().next().unwrap_or_default();
        let is_doubled = texts[at].lines().nth(1) == Some(first_line);
        // So may what is left of a move's number.
        let is_six =
            first_line.starts_with("1) ") && (is_doubled || texts[at].lines().any(|line| line.parse::<u8>().is_ok()));
        assert!(
            kept || is_six || !notes.is_empty() || answers.iter().any(Result::is_err),
            "{}\n\ngave {} answers, as input {at}",
            texts[at],
            answers.len()
        );
        in_place += usize::from(kept);
    }
    // The rest are grids with nothing between them, and inputs of many lines whose head is damaged.
    assert!(in_place > 3400, "only {in_place} batches kept their places");
}

fn connect4_record(rng: &mut Pcg64) -> Connect4 {
    random_game(empty_connect4(7, 6), rng.random_range(3..30), rng)
}

fn boxes_record(rng: &mut Pcg64) -> Boxes {
    random_game(empty_boxes(rng.random_range(2..5), rng.random_range(2..5)), rng.random_range(3..30), rng)
}

/// Words and lines that are neither a move nor a caption.
const STRAYS: [&str; 16] = [
    "hello",
    "Hello",
    "My game",
    "Sample Input",
    "NaN",
    "#REF!",
    "%",
    "?",
    "zzzz",
    "é",
    "starts",
    "Blue",
    "8x7",
    "from 0",
    "Blue goes first",
    "5 rows",
];

/// `text` with a stray between two words, or on a line of its own.
fn with_stray(text: &str, rng: &mut Pcg64) -> String {
    let stray = STRAYS.choose(rng).unwrap();
    let is_line = rng.random();
    let text = format!("\n{text}\n");
    let places: Vec<usize> =
        text.match_indices(if is_line { &['\n'][..] } else { &['\n', ' ', ','] }).map(|(at, _)| at).collect();
    let (before, after) = text.split_at(*places.choose(rng).unwrap());
    match (is_line, rng.random()) {
        (true, _) => format!("{before}\n{stray}{after}"),
        (false, true) => format!("{before} {stray}{after}"),
        (false, false) => format!("{before}{}{stray} {}", &after[..1], &after[1..]),
    }
}

fn check_strays<G: Game>(
    forms: &[Writer<G>],
    game: impl Fn(&mut Pcg64) -> Record<G>,
    read: impl Fn(&str) -> Noted<G>,
    read_batch: impl Fn(&str) -> NotedBatch<G>,
) {
    let mut rng = rng(7);
    let mut same = 0;
    for write in forms.iter().cycle().take(6000) {
        let record = game(&mut rng);
        let text = with_stray(&write(&record), &mut rng);
        // Directly below a grid, a player's name alone is a caption.
        if text.ends_with("\nBlue\n") {
            continue;
        }
        if let Ok(other) = read(&text).0 {
            assert_eq!(other.position(), record.position(), "{text}");
            same += 1;
        }
        // In a batch, a line that is no part of a record ends it, and gets an error of its own.
        let (results, _) = read_batch(&text);
        assert!(
            results.iter().any(Result::is_err) || results == [Ok(record.position().clone())],
            "{text}\n{results:?}"
        );
    }
    assert!(same > 200, "only {same} strays were harmless");
}

#[test]
fn a_stray_word_or_line_gives_the_same_position_or_a_refusal() {
    check_strays(&CONNECT4_FORMS, connect4_record, common::connect4_alone, connect4_batch);
    check_strays(&BOXES_FORMS, boxes_record, |text| common::boxes_alone(None, text), boxes_batch);
}

#[test]
fn connect4_alone() {
    let forms = &CONNECT4_FORMS;
    check_alone(forms, connect4_record, |text| {
        let (record, notes) = common::connect4_alone(text);
        (record, about_the_position(notes))
    });
}

#[test]
fn boxes_alone() {
    check_alone(&BOXES_FORMS, boxes_record, |text| {
        noted(text, |reader| boxes::Notation::default().read_record(reader))
    });
}

#[test]
fn connect4_batches() {
    check_batch(&CONNECT4_FORMS, &["\n", "\n\n"], connect4_record, |text| {
        let (positions, notes) = connect4_batch(text);
        (positions, about_the_position(notes))
    });
}

#[test]
fn boxes_batches() {
    check_batch(&BOXES_FORMS, &["\nend\n"], boxes_record, boxes_batch);
}

#[test]
fn a_grid_that_lost_or_gained_a_row_shifts_no_other() {
    let mut rng = rng(3);
    for between in ["\n", "\n\n", "\nCase 2\n"].repeat(500) {
        let grids = [(); 6]
            .map(|()| random_game(empty_connect4(7, 6), rng.random_range(1..42), &mut rng).position().grid().clone());
        let mut texts = grids.each_ref().map(|grid| grid.to_string().lines().map(str::to_owned).collect::<Vec<_>>());
        let (at, row) = (rng.random_range(0..6), rng.random_range(0..6));
        let lost = texts[at].remove(row);
        if rng.random() {
            texts[at].splice(row..row, [lost.clone(), lost]);
        }
        let text = texts.map(|rows| rows.join("\n")).join(between) + "\n";
        let mut reader = Reader::new(text.as_bytes());
        let answers: Vec<_> = std::iter::from_fn(|| standard().next_grid(&mut reader)).collect();
        let is_right = |index: usize| answers[index].as_ref() == Ok(&grids[index]);
        let kept =
            answers.len() == 6 && (0..6).all(|index| if index == at { answers[at].is_err() } else { is_right(index) });
        let stopped =
            answers.last().unwrap().as_ref().is_err_and(|error| error.message().contains("the batch stops here"));
        let are_right = (0..answers.len() - 1).all(is_right) && answers.len() <= at + 1;
        assert!(kept || stopped && between == "\n" && are_right, "{text}\n{answers:?}");
    }
}

#[test]
fn any_position_or_record_prints_as_text_that_parses() {
    let mut rng = rng(4);
    for index in 0..400 {
        let (width, height) = [(7, 6), (5, 4), (1, 1), (4, 1), (1, 5), (2, 2), (12, 11), (32, 32)][index % 8];
        let played = random_game(empty_connect4(width, height), rng.random_range(0..4), &mut rng);
        let turn = [Player::First, Player::Second][rng.random_range(0..2)];
        let start = connect4::Position::from_grid(played.position().grid().clone(), turn).unwrap();
        let record = random_game(start, rng.random_range(0..30), &mut rng);
        let zero_based = connect4::Notation::default().with_zero_based(true).write_captioned(&record);
        for text in [record.to_string(), zero_based] {
            assert_eq!(text.parse().as_ref(), Ok(&record), "{text}");
            assert_eq!(
                connect4_batch(&format!("{text}\n").repeat(2)).0,
                vec![Ok(record.position().clone()); 2],
                "{text}"
            );
        }
        assert_eq!(record.position().to_string().parse().as_ref(), Ok(record.position()), "{}", record.position());

        let played = random_game(empty_boxes(width.min(31), height.min(31)), rng.random_range(0..60), &mut rng);
        let record = random_game(played.position().clone(), rng.random_range(0..9), &mut rng);
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record), "{record}");
        assert_eq!(boxes_batch(&format!("{record}\n").repeat(2)).0, vec![Ok(record.position().clone()); 2], "{record}");
    }
}
