//! What other programs print is read as the position that it shows, or is refused with the true cause.

use fourfold::boxes::Naming;
use fourfold::{Game, Player, ReadErrorKind, Reader, Remedy, boxes, connect4};

use crate::common::*;

fn printed(name: &str) -> String {
    sample(&format!("programs/{name}"))
}

/// The position and the remedies of its notes. The text must give the same position each time in a batch.
#[track_caller]
fn read(text: &str) -> (connect4::Position, Vec<Remedy>) {
    let (record, notes) = connect4_alone(text);
    let position = record.unwrap().position().clone();
    for between in ["\n", "\n\n"] {
        let batch = format!("{}{between}", text.trim_end()).repeat(3);
        assert_eq!(connect4_batch(&batch).0, vec![Ok(position.clone()); 3], "{batch}");
    }
    (position, notes.into_iter().filter_map(|(_, remedy)| remedy).collect())
}

#[test]
fn decoration_is_removed_and_what_it_says_is_noted() {
    for (name, moves, remedies) in [
        ("ruled-from-0.txt", "51515", &[Remedy::ZeroBased][..]),
        ("blank-cells-boxed.txt", "51515", &[Remedy::ZeroBased]),
        ("labels-from-0.txt", "51515", &[Remedy::ZeroBased]),
        ("numpy-ruled.txt", "356", &[Remedy::ZeroBased]),
        ("o-first-ruled.txt", "626272", &[Remedy::ZeroBased, Remedy::Turn]),
        ("o-first-bare.txt", "626272", &[Remedy::Turn]),
        ("grid-then-mover.txt", "43524", &[]),
        ("openspiel-starting-state.txt", "44532", &[]),
        ("kaggle-serialized-state.txt", "445", &[]),
    ] {
        assert_eq!(read(&printed(name)), (moves.parse().unwrap(), remedies.to_vec()), "{name}");
    }
}

#[test]
fn other_symbols_are_refused_until_they_are_named() {
    for (name, symbols, moves) in [
        ("emoji-blue-yellow.txt", "⚪,🔵,🟡", "344526"),
        ("o-empty-x-y.txt", "O,X,Y", "2324252"),
        ("players-0-1-early.txt", ".,0,1", "314"),
        ("players-0-1-stacked.txt", ".,0,1", "3354"),
        ("minus-one-empty.txt", "-1,0,1", "3354"),
    ] {
        let (text, position) = (printed(name), moves.parse::<connect4::Position>().unwrap());
        assert_eq!(text.parse::<connect4::Grid>().unwrap_err().remedy(), Some(Remedy::Symbols), "{name}");
        let given = standard().with_symbols(symbols.parse().unwrap()).read_record(&mut Reader::new(text.as_bytes()));
        assert_eq!(given.unwrap().position(), &position, "{name}");
        assert_eq!(read(&format!("Symbols: {symbols}\n{text}")), (position, vec![]), "{name}");
    }
    let one_disc = format!("{}OOOXOOO", "OOOOOOO\n".repeat(5));
    assert_eq!(one_disc.parse::<connect4::Grid>().unwrap_err().remedy(), Some(Remedy::Symbols));
    let json = format!("{{\"board\": {}}}", printed("minus-one-empty.txt").trim());
    assert_eq!(read(&format!("symbols: -1,0,1\n{json}")).0, "3354".parse().unwrap());
    for wrong in ["", ".,X", ".,X,X", "0,1,1.0", ".,,O", ".,#,O", ".,X,O,Y"] {
        assert!(wrong.parse::<connect4::Symbols>().is_err(), "{wrong}");
    }
}

#[test]
fn a_line_that_names_the_mover_is_used_or_refused() {
    let grid = format!("{}0012000", "0000000\n".repeat(5));
    for text in ["Current player: 2\n#", "Player 2's turn\n#", "Turn 3 Player -1\n#", "#\n2", "#\nNext: yellow"] {
        assert_eq!(connect4_alone(&text.replace('#', &grid)).0.unwrap().position().to_move(), Player::Second, "{text}");
    }
    assert_refused(connect4_alone(&format!("Current player: 1\n{}", grid.replace('2', "0"))), "numbered from 0");
    assert_refused(connect4_alone(&format!("{grid}\n0")), "neither player");
    let answered: Vec<_> = connect4_batch(&format!("2\n{grid}\n").repeat(2)).0.iter().map(Result::is_ok).collect();
    assert!(!answered.contains(&true), "{answered:?}");
}

#[test]
fn a_header_decides_the_order_of_every_row_or_refuses_them_all() {
    for name in ["rows-a1-f7.csv", "rows-a1-f7-game-id.csv"] {
        let causes: Vec<_> = connect4_batch(&printed(name)).0.into_iter().map(Result::unwrap_err).collect();
        assert!(causes.len() == 3 && causes.iter().all(|cause| cause.message().contains("order is unknown")));
    }
    let position: connect4::Position = "2345".parse().unwrap();
    let by_rows = || (1..=6).rev().flat_map(|y| (1..=7).map(move |x| (x, y)));
    let square = |(x, y): (usize, usize)| format!("{}{y}", char::from(b'`' + x as u8));
    type Name = fn((usize, usize)) -> String;
    let tables: [(Vec<_>, Name); 3] = [
        (by_rows().collect(), square),
        (by_rows().rev().collect(), square),
        (by_rows().collect(), |(x, y)| format!("r{}c{}", 6 - y, x - 1)),
    ];
    for (cells, name) in tables {
        let symbol = |&cell| position.grid().disc(cell).map_or("b", |player| ["x", "o"][player as usize]);
        let names: Vec<_> = cells.iter().copied().map(name).collect();
        let text = format!("{},class\n{},win", names.join(","), cells.iter().map(symbol).collect::<Vec<_>>().join(","));
        assert_eq!(connect4_alone(&text).0.unwrap().position(), &position, "{text}");
    }
    let table = "x1,x2,y1,y2\n3\n1,2,2,2\nend\n3\n1,2,1,1\n";
    assert_eq!(boxes_batch(table).0, ["3\n1 2 2 2".parse(), "3\n1 1 2 1".parse()]);
}

#[test]
fn advice_is_given_only_where_it_helps() {
    let seven_blue = format!("{}BBB.BBB", ".......\n".repeat(4) + "B......\n");
    for (text, cause) in [
        (printed("pairs-per-line.txt"), "must be on one line"),
        (printed("games-past-the-win.txt"), "the game ended at move 7"),
        (seven_blue, "when the players take turns"),
    ] {
        assert_eq!(assert_refused(connect4_alone(&text), cause).remedy(), None, "{text}");
    }
    let error = assert_refused(boxes_alone(None, &printed("x-marks-drawn.txt")), "the rest must be blank");
    assert_eq!(error.line(), 2);
}

#[test]
fn an_episode_that_an_illegal_move_ended_gets_a_note() {
    let notes = |actions: &str, rewards: &str, status: &str| {
        let (record, notes) = connect4_alone(&format!(
            r#"{{"configuration": {{"openSpielGameName": "connect_four"}}, "info": {{"actionHistory": {actions}}},
                "rewards": {rewards}, "statuses": ["{status}", "DONE"]}}"#
        ));
        assert!(record.is_ok());
        notes.into_iter().map(|(text, _)| text).collect::<Vec<_>>()
    };
    let forfeit = |how| [format!("line 1: the episode ends after move 6 with a forfeit ({how})")];
    assert_eq!(notes("[0, 0, 0, 0, 0, 0]", "[-1, 1]", "DONE"), forfeit("an illegal move"));
    assert_eq!(notes("[0, 0, 0, 0, 0, 0]", "[-1, 1]", "TIMEOUT"), forfeit("TIMEOUT"));
    assert!(notes("[0, 0, 0, 0, 0, 0]", "[null, null]", "DONE").is_empty(), "the episode ran out of steps");
    assert!(notes("[0, 1, 0, 1, 0, 1, 0]", "[1, -1]", "DONE").is_empty(), "the game was won on the board");
}

#[test]
fn an_episode_is_read_on_the_board_of_its_game_string() {
    let episode = printed("kaggle-game-string.json");
    let position: boxes::Position = episode.parse().unwrap();
    assert_eq!((position.size().in_dots(), position.boxes(Player::First), position.lines_left()), ((3, 3), 4, 0));
    let connect4 = |parameters: &str| {
        let string = format!(
            "\"openSpielGameString\": \"connect_four({parameters})\", \"openSpielGameParameters\": {{\"rows\": 6}}"
        );
        connect4_alone(&format!("{{\"configuration\": {{{string}}}, \"info\": {{\"actionHistory\": [\"2\"]}}}}"))
    };
    assert_eq!(connect4("rows=5,columns=6").0, "On 6x5 cells\n3".parse());
    assert_refused(connect4("x_in_row=3"), "3 in a row");
}

#[test]
fn little_golem_games_are_read_and_named_in_kind() {
    let record = boxes_game("6\n3 4 4 4\n3 3 3 4\n4 3 5 3\n2 2 3 2\n2 5 2 6").unwrap();
    for (text, notes) in [
        (printed("little-golem.txt"), 1),
        (printed("little-golem-numbered.txt"), 2),
        ("6\nf5 e6\nh7 d9 c2 0-1".into(), 1),
    ] {
        let mut reader = Reader::new(text.as_bytes());
        assert_eq!(boxes::Notation::default().read_record(&mut reader).as_ref(), Ok(&record), "{text}");
        let notation = boxes::Notation::default().as_last_read(&reader);
        assert_eq!((notation.naming, notation.name(record.moves()[4].1)), (Naming::Lattice, "c2".to_owned()));
        assert_eq!(reader.take_notes().len(), notes, "{text}");
    }
    assert_eq!(boxes_batch(&printed("little-golem-numbered.txt").repeat(2)).0, vec![Ok(record.position().clone()); 2]);
    assert_refused(boxes_alone(None, "f5 e6 h7 d9 c3"), "move 5: `c3` is not a line");
    assert_refused(boxes_alone(None, "f5 l1"), "off the board");
}

#[test]
fn a_long_input_is_refused_by_its_limit() {
    let titles = "A title\n".repeat(10_001) + "4453";
    assert_eq!(assert_refused(connect4_alone(&titles), "10,000 lines").kind(), ReadErrorKind::TooLong);
    assert!(boxes_game(&"o-".repeat(500_000)).is_err());
}
