//! Each part of an input is used, is known to be harmless, or is refused with a remedy that works.

use fourfold::connect4::{Notation, Order, Position};
use fourfold::{Ending, Game, Player, Reader, Remedy, boxes};

use crate::common::*;

const EVEN_GRID: &str = ".......\n.......\n.......\n.......\n...B...\n..BRR..\n";
const RECORD: &str = "3\n1 1 2 1\n1 2 2 2\n";

fn misread(name: &str) -> String {
    sample(&format!("misread/{name}"))
}

#[track_caller]
fn read(notation: Notation, text: &str) -> Position {
    notation.read_record(&mut Reader::new(text.as_bytes())).unwrap().position().clone()
}

fn game(moves: &str) -> Position {
    moves.parse().unwrap()
}

fn answered(batch: &str) -> Vec<bool> {
    connect4_batch(batch).0.iter().map(Result::is_ok).collect()
}

#[test]
fn a_line_that_seems_to_state_something_is_refused_with_its_caption() {
    for (lines, caption) in [
        (&["Connect Four 5x4", "5x4 board", "5x4", "Board 5 x 4", "A 5-by-4 game", "game_5×4"][..], "`On 5x4 cells`"),
        (&["8 columns, 7 rows", "Width: 8", "Board 8 7", "Six rows", "width=8 height=7"], "`On 7x6 cells`"),
        (&["zero-based columns", "0-indexed", "Columns start at 0", "Columns 0-6"], "`With columns from 0`"),
        (&["Bottom row first", "Upside down", "column-major"], "`Order: rows-up`"),
        (
            &["Blue goes first", "Blue starts", "Blue is next", "Black to move", "Red plays:", "B first"],
            "`Blue to move`",
        ),
        (&["Not Red to move", "It isn't Blue's turn", "Player 2", "🟡 next", "Second player"], "`Blue to move`"),
        (&["Connect Five", "5 in a row"], "`#`"),
    ] {
        for line in lines {
            let text = format!("{line}\n{EVEN_GRID}");
            assert_eq!(assert_refused(connect4_alone(&text), caption).line(), 1, "{line}");
            assert!(connect4_alone(&format!("{line}\n3342")).0.is_err(), "{line}");
            assert!(connect4_alone(&format!("{EVEN_GRID}{line}")).0.is_err(), "{line}");
            assert!(!answered(&text)[0], "{line}");
            assert_eq!(read(Notation::default(), &format!("# {text}")), game("4453"));
        }
    }
    for (line, caption) in [
        ("Dots and Boxes 3x3", "`On 3x3 dots` or `On 3x3 boxes`"),
        ("Board of 3 boxes", "`On 5x5 boxes`"),
        ("Zero-based coordinates", "`With dots from 0`"),
        ("B starts", "`B to move`"),
        ("Blue to move", "`B to move`"),
        ("row1,col1,row2,col2", "`x1`, `y1`, `x2` and `y2`"),
    ] {
        assert_refused(boxes_alone(None, &format!("{line}\n{RECORD}")), caption);
        assert!(boxes_alone(None, &RECORD.replacen('\n', &format!("\n{line}\n"), 1)).0.is_err(), "{line}");
        assert!(boxes_batch(&format!("{line}\n{RECORD}")).0[0].is_err(), "{line}");
    }
}

#[test]
fn an_ordinary_title_is_skipped() {
    let titles = "Sample Input 0|My game of 3 May|Game 12|Problem B|Four in a row|My first game|Next game|Starting position\
        |Win in column 4|*** Round 2 ***|Alice vs Bob, 2024-05-03|Connect Four|Connect 4|Dots and Boxes 3|A title";
    for title in titles.split('|') {
        for text in [format!("{title}\n{EVEN_GRID}"), format!("{title}\n4453")] {
            assert_eq!(connect4_alone(&text).0.map(|record| record.position().clone()), Ok(game("4453")), "{title}");
        }
        assert_eq!(boxes_game(&format!("{title}\n{RECORD}")), boxes_game(RECORD), "{title}");
    }
}

#[test]
fn a_statement_above_a_batch_stops_it_and_a_later_one_refuses_one_item() {
    let (results, _) = connect4_batch("Connect Four 5x4\n3342\n1122\n");
    assert!(matches!(&results[..], [Err(error)] if error.message().contains("the batch stops here")), "{results:?}");
    assert_eq!(answered("44\nConnect Four 5x4\n3342\n1122\n"), [true, false, true]);
    assert_eq!(answered(&format!("{EVEN_GRID}\nBlue starts\n{EVEN_GRID}\n{EVEN_GRID}")), [true, false, true]);
}

#[test]
fn a_caption_is_used_whole_or_refused() {
    let position = read(Notation::default(), "Problem 3: Blue to move, on 4x2 cells\n....\n.RB.");
    assert_eq!((position.to_move(), position.empty_cells()), (Player::Second, 6));
    let position = read(Notation::default(), "1 to move\nSymbols: .,0,1\nOn 4x2 cells\n....\n.01.");
    assert_eq!(position.to_move(), Player::Second);
    assert_eq!(read(Notation::default(), "Blue to move\n445"), game("445"));

    assert_refused(connect4_alone("Blue to move\n4453"), "Red begins these moves");
    assert_refused(connect4_alone(&format!("Blue to move\n{EVEN_GRID}Red to move")), "the other player");
    assert_refused(boxes_alone(None, &format!("B to move\n{RECORD}")), "A begins these moves");
    assert_refused(boxes_alone(None, "3\nplayer,x1,y1,x2,y2\nB,1,1,2,1"), "it is A's turn");
}

#[test]
fn a_board_whose_symbols_are_no_colours_names_its_players() {
    let names = |text: &str| {
        let mut reader = Reader::new(text.as_bytes());
        let position = Notation::default().read_record(&mut reader).unwrap().position().clone();
        let notation = Notation::default().as_last_read(&reader);
        [position.to_move(), !position.to_move()].map(|player| notation.player_name(player))
    };
    let captioned = misread("o-begins-caption.txt");
    assert_refused(connect4_alone(&captioned), "`X to move` or `O to move`");
    assert_eq!(names(&captioned.replace("Red plays:", "O to move")), ["O", "X"]);
    assert_eq!(names(&misread("numpy-2-began.txt")), ["Player 1", "Player 2"]);
    assert_eq!(names(&misread("numpy-2-began.txt").replace('2', "-1")), ["Player 1", "Player -1"]);
    assert_eq!(names(EVEN_GRID), ["Red", "Blue"]);
    assert_eq!(names("445"), ["Blue", "Red"]);

    let with_turn = |symbol: &str, text: &str| {
        let mut notation = Notation::default();
        notation.turn_symbol = symbol.parse().ok();
        notation.read_record(&mut Reader::new(text.as_bytes())).map(|record| record.position().to_move())
    };
    assert_eq!(with_turn("2", &misread("numpy-2-began.txt")), Ok(Player::Second));
    assert_eq!(with_turn("1", "Symbols: .,0,1\nOn 4x2 cells\n....\n.01."), Ok(Player::Second));
    assert!(with_turn("1", &EVEN_GRID.replace('R', "X").replace('B', "O")).is_err());
    assert!(with_turn("0", &misread("numpy-2-began.txt")).is_err());
}

#[test]
fn a_second_field_is_ignored_only_if_it_could_be_the_score_or_cannot_be_moves() {
    for line in ["4453 -2", "4453\t17", "4453,1", "4453 game17", "4453 win", "4453 0.25", "4453 999", "[4,4,5,3] 1-0"] {
        assert_eq!(connect4_batch(&format!("44\n{line}\n")).0[1], Ok(game("4453")), "{line}");
    }
    let board = EVEN_GRID.trim().replace('\n', "/");
    for line in ["4455 667", "11\t4453", "11,4453", "4453 21", "7 ddec", "3 4,4,5,3", "[4,4] [5,3]", "4 [4, 5]"] {
        assert_eq!(answered(&format!("{line}\n{line}\n44\n")), [false, false, true], "{line}");
    }
    assert_eq!(answered(&format!("{board} -2\n11 {board}\n{board} blue\n")), [true, false, false]);
}

#[test]
fn a_table_must_name_the_column_of_its_positions() {
    for header in ["game,line", "id\tseq2", "game line", "record,score"] {
        let delimiter = header.matches([',', '\t', ' ']).next().unwrap();
        let (results, _) = connect4_batch(&format!("{header}\n11{delimiter}4453\n12{delimiter}12\n"));
        let causes: Vec<_> = results.into_iter().map(Result::unwrap_err).collect();
        assert!(causes.len() == 2 && causes.iter().all(|it| it.message().contains("`moves`, `position` or `board`")));
    }
    assert_eq!(connect4_batch("game,moves\n11,4453\n").0, [Ok(game("4453"))]);
    assert_eq!(connect4_batch("moves,size\n3342,5x4\n").0, [Ok(game("On 5x4 cells\n3342"))]);

    let board = EVEN_GRID.trim().replace('\n', "/");
    assert_eq!(answered(&format!("moves,board\n4453,{board}\n4,{board}\n")), [true, false]);
    assert_eq!(answered(&format!("board,player\n{board},red\n{board},blue\n")), [true, false]);
    assert_eq!(
        connect4_batch(&format!("board,to_move\n{board},blue\n")).0[0].as_ref().unwrap().to_move(),
        Player::Second
    );
}

#[test]
fn every_order_is_read_and_is_offered_only_if_it_works() {
    let by_columns = misread("by-columns.txt");
    let flat = by_columns.replace(['[', ']'], "");
    let json = format!("{{\"board\": {by_columns}}}");
    for text in [&by_columns, &by_columns.replace("], ", "]\n"), &flat, &json] {
        assert_eq!(connect4_alone(text).0.unwrap_err().remedy(), Some(Remedy::Order(Order::ColumnsUp)), "{text}");
        assert_eq!(read(Notation::default().with_order(Order::ColumnsUp), text), game("44532"));
        assert_eq!(read(Notation::default(), &format!("Order: columns-up\n{text}")), game("44532"));
    }
    assert_eq!(connect4_alone(&EVEN_GRID.replacen('.', "R", 1)).0.unwrap_err().remedy(), None);

    let mut rng = rng(6);
    for order in [Order::RowsDown, Order::RowsUp, Order::ColumnsDown, Order::ColumnsUp].repeat(20) {
        let notation = Notation::default().with_order(order);
        let record = random_game(random_game(empty_connect4(7, 6), 6, &mut rng).position().clone(), 3, &mut rng);
        let text = format!("{}\n", notation.write(&record)).repeat(2);
        let mut reader = Reader::new(text.as_bytes());
        let records: Vec<_> = std::iter::from_fn(|| notation.next_record(&mut reader)).collect();
        assert_eq!(records, vec![Ok(record); 2], "{text}");
    }
}

#[test]
fn fen_python_and_numbered_moves_are_read() {
    for fen in ["7/7/7/7/3y3/2rr3 y", "7/7/7/7/3y3/2rr3 y 2", "7/7/7/7/3y3/2rr3", "fen 7/7/7/7/3o3/2xx3 o 0 2"] {
        assert_eq!(read(Notation::default(), fen), game("443"));
        assert_eq!(connect4_batch(&format!("{fen}\n{fen}\n")).0, vec![Ok(game("443")); 2]);
    }
    assert_refused(connect4_alone("7/7/7/7/3y3/2rr2 y"), "not all of one length");

    let cells = EVEN_GRID.replace('\n', "").replace('.', "0, ").replace('R', "1, ").replace('B', "2, ");
    let printed = format!(
        "{{'done': False, 'info': None, 'ok': True, 'at': (1, 2), 'note': \"it's \\x07\", 'board': [{cells}]}}"
    );
    assert_eq!(read(Notation::default(), &printed.replace(", ]", "]")), game("4453"));

    let numbered = misread("littlegolem-columns.txt");
    let (record, notes) = noted(&numbered, |reader| Notation::new("8x8".parse().unwrap()).read_record(reader));
    assert_eq!(record, "On 8x8 cells\n454483".parse());
    assert!(notes[0].0.contains("`resign`"), "{notes:?}");
    assert_eq!(connect4_alone("1.4 2.5").0.unwrap_err().remedy(), Some(Remedy::Size("8x8".parse().unwrap())));
}

#[test]
fn a_result_ends_a_record_and_must_be_true() {
    let games: Vec<_> = connect4_batch(&misread("cells-results.txt")).0.into_iter().map(Result::unwrap).collect();
    let endings: Vec<_> = games.iter().map(Game::ending).collect();
    assert_eq!(endings, [Some(Ending::Won(Player::First)), Some(Ending::Won(Player::Second)), None]);
    assert_eq!(games[2], game("4453"));
    assert_refused(connect4_alone("1. c1 f1 2. c2 f2 3. c3 f3 4. c4 0-1"), "do not end in the result");

    for text in ["1. d1 d2 2. e1 c1 *", "1. d1 d2\n2. e1 c1\n*", "4453 *"] {
        assert_eq!(connect4_alone(text), (connect4_game("4453"), vec![]), "{text}");
        assert_eq!(connect4_batch(&format!("{text}\n{text}\n")).0, vec![Ok(game("4453")); 2], "{text}");
    }
    for text in [&format!("{RECORD}*"), &format!("{} *", RECORD.trim()), "3\n1. a3-b3 2. a2-b2 *"] {
        assert_eq!(boxes_alone(None, text), (boxes_game(RECORD), vec![]), "{text}");
        assert_eq!(boxes_batch(&format!("{text}\n{text}\n")).0, vec![RECORD.parse(); 2], "{text}");
    }
}

#[test]
fn a_link_is_read_whole_among_other_words() {
    let link = "http://localhost/#game=connect4&size=5x4&text=1234";
    for text in
        ["Look: @", "@ is my game", "See @.", "(@), Blue to move?", "[my game](@)", "[@](@)", "Hello!\n<@>\nThank you"]
    {
        assert_eq!(read(Notation::default(), &text.replace('@', link)), game("On 5x4 cells\n1234"), "{text}");
    }
    assert_refused(connect4_alone(&format!("{link} or {link}1")), "two links");
    assert_refused(connect4_alone(&link.replace("&text", " &text")), "in one piece");
    assert_eq!(boxes_game("See http://localhost/#game=boxes&text=3%0A1+1+2+1%0A1+2+2+2, please"), boxes_game(RECORD));
}

#[test]
fn dabble_and_zero_based_dots_are_read() {
    let (record, notes) = boxes_alone(None, &misread("dabble-inner.dbl"));
    assert_eq!(record, boxes_game("5\n2 2 3 2\n3 2 3 3\n4 3 4 4"));
    assert!(notes[0].0.contains("Dabble"), "{notes:?}");
    let edge: boxes::Position = misread("dabble-edge.dbl").parse().unwrap();
    assert_eq!((edge.size().in_dots(), edge.boxes(Player::Second), edge.to_move()), ((4, 3), 1, Player::First));
    let both = misread("dabble-edge.dbl") + &misread("dabble-inner.dbl");
    assert_eq!(boxes_batch(&both).0, [Ok(edge), misread("dabble-inner.dbl").parse()]);
    assert_refused(boxes_alone(None, "3,3\n(1,1)-(2,1)"), "this could be");

    let from_zero = "3\n0 0 1 0\n0 1 1 1\n";
    let notation = boxes::Notation::default().with_zero_based(true);
    let record = notation.read_record(&mut Reader::new(from_zero.as_bytes())).unwrap();
    assert_eq!(Ok(&record), boxes_game(RECORD).as_ref());
    assert_eq!(notation.write(&record), format!("With dots from 0\n{}", from_zero.trim()));
    assert_eq!(boxes_game(&notation.write(&record)), Ok(record));
    assert_eq!(boxes_game(from_zero).unwrap_err().remedy(), Some(Remedy::BoxesZeroBased));
    assert_eq!(boxes_game("3\n0 0 1 0\n3 3 3 2").unwrap_err().remedy(), None);
}

#[test]
fn an_unknown_format_is_called_that() {
    for name in [
        "newest-first.txt",
        "c-columns.txt",
        "ludii.txt",
        "escaped-rows.csv",
        "cells-owners.txt",
        "velena.txt",
        "steal.txt",
    ] {
        let (result, notes) = connect4_alone(&misread(name));
        let error = result.unwrap_err();
        assert!(error.message().contains("the format is not known"), "{name}: {error}");
        assert_eq!((error.remedy(), notes), (None, vec![]), "{name}");
    }
    assert_refused(boxes_alone(None, &misread("prsboxes.txt")), "the format is not known");
    let taller = connect4_alone(&misread("cells-taller.txt")).0.unwrap_err();
    assert_eq!(taller.remedy(), Some(Remedy::Size("7x7".parse().unwrap())));
}

#[test]
fn a_turn_that_touches_only_the_board_above_is_that_boards() {
    let batch = format!("{EVEN_GRID}Blue to move\n\n{EVEN_GRID}\n{EVEN_GRID}Blue to move\n");
    let turns: Vec<_> = connect4_batch(&batch).0.into_iter().map(|position| position.unwrap().to_move()).collect();
    assert_eq!(turns, [Player::Second, Player::First, Player::Second]);

    let diagram = "o   o\n\no   o\n";
    let batch = format!("{diagram}B to move\n\n{diagram}");
    let turns: Vec<_> = boxes_batch(&batch).0.into_iter().map(|position| position.unwrap().to_move()).collect();
    assert_eq!(turns, [Player::Second, Player::First]);
}

#[test]
fn a_colour_names_the_player_who_has_its_symbol() {
    let grid = EVEN_GRID.replace('R', "Y").replace('B', "R");
    let notation = Notation::default().with_symbols(".,Y,R".parse().unwrap());
    assert_eq!(read(notation, &format!("Red to move\n{grid}")).to_move(), Player::Second);
    assert_eq!(read(notation, &format!("Yellow to move\n{grid}")).to_move(), Player::First);
}

#[test]
fn a_field_that_may_change_the_position_is_used_or_refused() {
    let cells = format!("{:?}", [[0; 31].as_slice(), &[2, 0, 0, 0, 0, 0, 2, 1, 1, 0, 0]].concat());
    for field in [r#""next": 2"#, r#""isRedTurn": false"#, r#""last_player": 1"#, r#""meta": {"to_move": 2}"#] {
        assert_refused(connect4_alone(&format!(r#"{{"board": {cells}, {field}}}"#)), "`to_move`");
    }
    for field in [r#""next": 1"#, r#""last_player": 2"#, r#""player_name": "Al""#, r#""done": false"#] {
        assert_eq!(read(Notation::default(), &format!(r#"{{"board": {cells}, {field}}}"#)), game("4453"));
    }
    assert_eq!(connect4_batch("moves,zero_based\n3342,true").0[0], Ok(game("4453")));
    assert_eq!(connect4_batch("moves,w,h\n4453,5,4").0[0].as_ref().unwrap().grid().size().width(), 5);
}

#[test]
fn a_table_of_lines_keeps_its_games_apart_and_its_moves_in_order() {
    let table = "game,x1,y1,x2,y2\n1,1,1,2,1\n1,1,2,2,2\n2,1,1,1,2\n2,2,1,2,2\n";
    assert_refused(boxes_alone(Some("3x3"), table), "a second game");
    assert_refused(boxes_alone(Some("3x3"), "move,x1,y1,x2,y2\n1,1,1,2,1\n3,1,2,2,2\n"), "cannot follow move 1");
    assert_refused(boxes_alone(Some("4x4"), "dots,x1,y1,x2,y2\n3,1,1,2,1\n"), "another size");

    let mut notation = boxes::Notation::default();
    notation.size = Some("3x3".parse().unwrap());
    let mut reader = Reader::new(table.as_bytes());
    let games = std::iter::from_fn(|| notation.next_record(&mut reader));
    assert_eq!(games.map(|game| game.unwrap().moves().len()).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn a_part_that_may_be_lost_or_skipped_is_refused() {
    for text in [
        "7/7/7/3y3/2yrr2 r",
        "https://example.org/?pos=44 53",
        "https://example.org/?pos=44...",
        "on 8x7 cells https://example.org/?pos=4453",
        "Moves so far: 4453\n6",
    ] {
        assert!(connect4_alone(text).0.is_err(), "{text}");
    }
    for text in ["n = 3\na1-b1", "row col row col\n3\n1 1 1 2", "Score: A 1, B 0\no---o\n| B |\no---o"] {
        assert!(boxes_alone(None, text).0.is_err(), "{text}");
    }
    assert_refused(connect4_alone(&format!("{EVEN_GRID}Any ideas?")), "no part of the grid");
    assert_eq!(read(Notation::default(), &format!("=== Turn 5 ===\n{EVEN_GRID}")), game("4453"));
}
