//! The files that people hold: each sample gives its right value, or a refusal with the right cause.

use fourfold::boxes::Naming;
use fourfold::{Game, Player, ReadErrorKind, Reader, Record, Remedy, boxes, connect4};

use crate::common::*;

#[test]
fn connect4_samples_are_their_positions_alone_and_in_a_batch() {
    let names = "4453-cells.txt 4453-flat-minus-one.csv 4453-kaggle-board.txt 4453-kaggle-episode.json 4453-labelled-grid.txt \
        4453-numpy-float.txt 4453-numpy-minus-one.txt 4453-pons-url.txt 4453-refmoves.jsonl 4453-uci.data 44532-numpy-repr.txt \
        44532-numpy-savetxt-default.txt 44532-openspiel-c4.serialized.txt 44532-openspiel-c4.to_json.json";
    for name in names.split_whitespace() {
        let (text, position) = (sample(&format!("connect4/{name}")), name.split('-').next().unwrap().parse().unwrap());
        for text in
            [text.clone(), text.replace('\n', "\r\n"), format!("\u{FEFF}# saved\n```\n{}\n```", text.trim_end())]
        {
            let (record, notes) = connect4_alone(&text);
            assert_eq!(
                (record.map(|record| record.position().clone()).as_ref(), about_the_position(notes)),
                (Ok(&position), vec![]),
                "{text}"
            );
            let (batch, notes) = connect4_batch(&format!("{}\n", text.trim_end()).repeat(3));
            assert_eq!((batch, about_the_position(notes)), (vec![Ok(position.clone()); 3], vec![]), "{text}");
        }
    }
}

#[test]
fn more_ways_that_programs_print_a_board() {
    let flat = sample("connect4/4453-kaggle-board.txt").trim().to_owned();
    let (bare, rows) = (flat.replace(['[', ']', ' '], ""), sample("connect4/4453-numpy-minus-one.txt"));
    let names = |name: fn(usize) -> String| (0..42).map(name).collect::<Vec<_>>().join(",");
    for text in [
        format!("{{'remainingOverageTime': 60, 'step': 4, 'board': {flat}, 'mark': 1}}"),
        format!("[{{\"board\": {}}}]", rows.replace("]\n [", "],[").replace("  ", ", ").replace(" -", ", -")),
        flat.replace(", ", ",\n"),
        flat.replacen(", ", " ", 36).replacen(", ", "\n ", 1).replace(',', ""),
        bare.replace(',', ""),
        bare.replace('2', "(1)").replace('0', "0e+00"),
        bare.replace('1', "1.0").replace(',', ";"),
        format!("{},winner\n{bare},1", names(|at| format!("pos_{at:02}"))),
        format!(",{}\n0,{bare}", names(|at| at.to_string())),
        format!("Edge cases\n{}\n{}", names(|at| format!("c{}", 41 - at)), bare.chars().rev().collect::<String>()),
        format!("id,board,score\n7,\"{flat}\",-2"),
        format!("tensor({}, dtype=torch.int8)", rows.trim().replace('\n', ", ")),
        format!("array({},\n      dtype=int8)", rows.trim()),
        "http://127.0.0.1:4444/#game=connect4&size=7x6&text=4453&turn=0&ply=4".to_owned(),
        "1.d1 d2! 2.e1?? c1".to_owned(),
    ] {
        assert_eq!(connect4_alone(&text).0.map(|record| record.position().clone()), "4453".parse(), "{text}");
    }
}

#[test]
fn an_episode_is_its_game_and_a_forfeit_is_told() {
    assert_eq!(connect4_alone(&sample("connect4/kaggle-replay.json")), (connect4_game("7771127141635"), vec![]));
    let (record, notes) = connect4_alone(&sample("connect4/kaggle-replay-invalid.json"));
    assert_eq!(
        (record, notes[0].0.as_str()),
        (connect4_game("111111"), "line 1: at move 7, Red forfeits by playing a full column")
    );
}

#[test]
fn json_may_be_32_mib_and_no_more() {
    let padded = |bytes: usize| {
        sample("connect4/4453-kaggle-episode.json")
            .replace("\"name\"", &format!("\"log\": \"{}\", \"name\"", "x".repeat(bytes)))
    };
    assert_eq!(connect4_alone(&padded((32 << 20) - 1000)).0, connect4_game("4453"));
    assert_eq!(assert_refused(connect4_alone(&padded(32 << 20)), "32 MiB").kind(), ReadErrorKind::TooLong);
    assert_refused(connect4_alone(&format!("{{\"a\":{}}}", "[".repeat(100_000))), "the JSON cannot be read");
    assert_refused(connect4_alone(&format!("{{\"board\":[{}0]}}", "0,".repeat(200_000))), "more than any game");
}

#[test]
fn connect4_refusals_name_the_real_cause() {
    let grid = ".......\n.......\n.......\n.......\n...B...\n..BRR..";
    let on_its_side = "......\n......\n.....B\n....BR\n.....R\n......\n......";
    for (text, cause) in [
        (sample("connect4/4453-pmlb.tsv"), "do not say who moved first"),
        (sample("connect4/4453-codewars.txt"), "may begin with either"),
        (sample("connect4/kaggle-replay-8x7-inarow5.json"), "5 in a row"),
        (sample("connect4/44532-pettingzoo-obs.json"), "PettingZoo"),
        (sample("connect4/4453-cells.txt").replace("d2", "d3"), "lands in row 2, not 3"),
        (sample("connect4/4453-cells.txt").replace("2)", "4)"), "is a move missing"),
        (sample("connect4/4453-kaggle-board.txt").replacen("0, ", "", 1), "41 cells"),
        (sample("connect4/4453-numpy-minus-one.txt").replacen("-1", " 2", 1), "both `2` and `-1`"),
        (sample("boxes/hand-drawn.txt"), "looks like a Dots and Boxes"),
        (sample("boxes/littlegolem.txt"), "looks like a Dots and Boxes"),
        (sample("boxes/ccgc.txt"), "looks like a Dots and Boxes"),
        (sample("boxes/openspiel-serialized.txt"), "`dots_and_boxes`"),
        ("3\n1 2 2 2\n1 1 2 1".to_owned(), "looks like a Dots and Boxes"),
        ("hello".to_owned(), "the format is not known"),
        (
            format!("{}winner\n,{}1", (0..42).map(|at| format!("c{at},")).collect::<String>(), "0,".repeat(41)),
            "cell is empty",
        ),
        ("ddez\nddec".to_owned(), "off the 7x6 board"),
        ("4,4,#REF!,3".to_owned(), "spreadsheet's error"),
        (grid.lines().rev().collect::<Vec<_>>().join("\n"), "upside down"),
        (on_its_side.to_owned(), "on its side"),
        (on_its_side.replace('\n', ""), "on its side"),
        (format!("On 5x4 cells\n{grid}"), "the grid is 7x6, but the board is 5x4"),
    ] {
        let error = connect4_alone(&text).0.unwrap_err();
        assert!(error.message().contains(cause), "{text}\n{error}");
    }
    let strict = noted("On 5x4 cells\n12", |reader| standard().read_record(reader));
    assert_eq!(assert_refused(strict, "given as 7x6").remedy(), Some(Remedy::Size("5x4".parse().unwrap())));
}

#[test]
fn a_second_reading_gets_a_note() {
    let lengths = |text: &str| {
        let (batch, notes) = connect4_batch(text);
        (batch.into_iter().map(|position| 42 - position.unwrap().empty_cells()).collect::<Vec<_>>(), notes.len())
    };
    assert_eq!(lengths("4 4\n"), (vec![1], 1));
    assert_eq!(lengths("1,2\n12,-2\n4,-1\n"), (vec![2, 2, 1], 1));
    assert_eq!(lengths("moves,score\n1,2\n12,-2\n"), (vec![1, 2], 1));
    assert_eq!(lengths("[4, 7]\n[4, 4, 7] -2\n4, 4, 5\n"), (vec![2, 3, 3], 0));
    assert_eq!(lengths("[4, 4]\n[4, 5]\n"), (vec![2, 2], 1));
    assert_eq!(connect4_alone("4 4").1.len(), 1);
    let (record, notes) = connect4_alone("[3, 3, 4, 2, 1]");
    assert_eq!((record, notes[0].1), (connect4_game("33421"), Some(Remedy::ZeroBased)));
    let (record, notes) = connect4_alone("#game=connect4&size=5x4&text=1234&ply=2");
    assert_eq!((record.unwrap().to_string(), notes.len()), ("On 5x4 cells\n12".to_owned(), 1));
}

#[test]
fn a_title_never_moves_an_answer_in_a_batch() {
    let answered = |text: &str| connect4_batch(text).0.iter().map(Result::is_ok).collect::<Vec<_>>();
    for damaged in ["ddez", "zzzz", "dd?c 1", "NaN", "#N/A", "ddez win", "x453"] {
        assert_eq!(answered(&format!("{damaged}\nddec\n")), [false, true], "{damaged}");
    }
    for title in ["moves", "moves score", "position,score", "Sample Input 0", "Case 1", "My games of March"] {
        assert_eq!(answered(&format!("{title}\nddec\n")), [true], "{title}");
        assert_eq!(answered(&format!("44\n{title}\nddec\n")), [true, false, true], "{title}");
        assert_eq!(answered(&format!("{title}\n")), [false], "{title}");
        assert_eq!(boxes_batch(&format!("{title}\n")).0.len(), 1, "{title}");
    }
    assert_eq!(answered("{\"board\": [0, 0\n4453\n{\"board\": 1} x\n44\n"), [false, true, false, true]);
    assert_eq!(answered("\n# nothing\n"), [false]);
    assert!(answered("").is_empty());
}

#[test]
fn boxes_samples_are_their_positions() {
    let three_lines: boxes::Position = "3\n1 3 2 3\n1 2 1 3\n1 2 2 2".parse().unwrap();
    for name in [
        "codingame.txt",
        "littlegolem.txt",
        "wilson.txt",
        "kaggle-picture.txt",
        "openspiel-picture.txt",
        "openspiel-episode.json",
    ] {
        let text = sample(&format!("boxes/{name}"));
        for text in [text.clone(), text.replace('\n', "\r\n"), text.replace('\n', "\n\n"), format!("\u{FEFF}{text}")] {
            let (record, notes) = boxes_alone(Some("2x2 boxes").filter(|_| text.contains(['A', 'a'])), &text);
            assert_eq!(
                (record.map(|record| record.position().clone()).as_ref(), notes),
                (Ok(&three_lines), vec![]),
                "{text}"
            );
        }
    }
    let summary = |name: &str| {
        let position: boxes::Position = sample(&format!("boxes/{name}")).parse().unwrap();
        (
            position.size().in_dots(),
            position.lines().len(),
            position.owner((1, 1)),
            position.boxes(Player::Second),
            position.to_move(),
        )
    };
    assert_eq!(summary("ccgc.txt"), ((6, 6), 4, None, 1, Player::Second));
    assert_eq!(summary("openspiel-serialized.txt"), ((4, 3), 7, Some(Player::Second), 1, Player::First));
    assert_eq!(summary("hand-drawn.txt"), ((4, 4), 13, None, 0, Player::Second));
}

const TAKEN: &str = "o---o   o\n| A |\no---o   o\n\no   o   o\n";

#[test]
fn a_diagram_is_a_start_and_its_lines_are_no_moves() {
    for text in [
        format!("B to move\n{TAKEN}2 1 3 1\nb1-c1"),
        format!("{TAKEN}turn: b\nmoves: b3c3, b1c1"),
        format!("0 16 1 B\n{TAKEN}1. b3-c3 2. b1-c1"),
    ] {
        let record = boxes_game(&text).unwrap();
        assert_eq!(record.start().lines().len(), 4);
        assert_eq!(
            record.moves(),
            [(Player::Second, "2 1 3 1".parse().unwrap()), (Player::First, "2 3 3 3".parse().unwrap())]
        );
    }
    assert_eq!(assert_refused(boxes_alone(None, TAKEN), "whose turn").remedy(), Some(Remedy::BoxesTurn));
    let given = noted(TAKEN, |reader| boxes::Notation::default().with_turn(Player::Second).read_record(reader));
    assert_eq!(given.0.unwrap().position().to_move(), Player::Second);
}

#[test]
fn boxes_refusals_name_the_real_cause() {
    let moved = |text: &str| format!("A to move\n{text}");
    for (size, text, cause) in [
        (None, sample("boxes/openspiel-actions.txt"), "gives no size"),
        (None, sample("boxes/dbn-zeros.txt"), "neither the size nor the turn"),
        (None, sample("boxes/codingame.txt"), "need the size"),
        (None, sample("boxes/ccgc.txt").replace("b(a1", "r(a1"), "not to move"),
        (None, sample("boxes/littlegolem.txt").replace("2. a1-a2", ""), "is a move missing"),
        (None, sample("connect4/4453-pons-url.txt"), "link to a game of `connect4`"),
        (None, sample("connect4/4453-refmoves.jsonl"), "looks like Connect Four"),
        (None, "4453".to_owned(), "looks like a Connect Four"),
        (None, ".......\n".repeat(6), "looks like a Connect Four"),
        (None, "hello".to_owned(), "the format is not known"),
        (None, "3\nplayer,x1,y1,x2,y2\nA,,1,2,1".to_owned(), "is empty"),
        (None, "3\n1 1 2 1\n#REF!\n1 1 1 2".to_owned(), "spreadsheet's error"),
        (None, moved(&TAKEN.replace('A', " ")), "no owner"),
        (None, "o-|-o\no   o\no   o".to_owned(), "expected a row of dots"),
        (None, moved(&TAKEN.replace("| A |", "| A")), "not all four sides"),
        (None, moved(&format!("{TAKEN}1 1 2 1")), "already drawn in the diagram"),
        (None, format!("A to move (A 0, B 1)\n{TAKEN}"), "not what its caption says"),
        (Some("3"), "h 0 0\nv 1 0".to_owned(), "the format is not known"),
        (Some("3"), "top left\nbottom right".to_owned(), "the format is not known"),
        (Some("3"), "3\nA1 top\nA1 left".to_owned(), "is not a line"),
        (Some("3"), "a1-b2".to_owned(), "neighbouring"),
        (Some("3"), "C1 L".to_owned(), "off the board"),
        (Some("4"), moved(TAKEN), "given as 4x4 dots"),
    ] {
        assert_refused(boxes_alone(size, &text), cause);
    }
}

#[test]
fn a_cut_move_does_not_start_a_record_unsaid() {
    let (batch, notes) = boxes_batch("3\n1 1 2 1\n2 2\n2 1 2 2\nend\n2\nend\n");
    assert_eq!((batch.len(), batch[0].as_ref().unwrap_err().line(), batch[1].is_ok(), notes.len()), (2, 3, true, 0));
    let (batch, notes) = boxes_batch("3\n1 1 2 1\n2 2\n2 1 2 2\n");
    assert_eq!((batch.len(), notes.len()), (2, 1));
    assert_eq!(boxes_batch("3\n1 1 2 1\n3\n1 1 1 2\n4\n").1, []);
}

#[test]
fn every_line_reads_back_from_each_of_its_names() {
    for (size, naming) in ["2", "6", "32x3"]
        .into_iter()
        .flat_map(|size| [Naming::Numbers, Naming::Dots, Naming::Sides, Naming::Lattice].map(|naming| (size, naming)))
    {
        let mut notation = boxes::Notation::default().with_size(size.parse().unwrap());
        notation.naming = naming;
        for line in boxes::Position::new(size.parse().unwrap()).moves() {
            let name = notation.name(line);
            let mut reader = Reader::new(name.as_bytes());
            let record: Record<_> = notation.read_record(&mut reader).unwrap();
            assert_eq!((notation.parse_line(&name), record.moves()[0].1), (Ok((line, naming)), line));
            assert_eq!(boxes::Notation::default().as_last_read(&reader), notation);
        }
    }
}

#[test]
fn a_link_with_a_caption_in_it_is_no_caption() {
    let link = "http://localhost/#game=connect4&size=4x4&text=Blue+to+move%0A....%0A....%0A....%0ARB..%0Amoves%3A+1";
    let position: connect4::Position = link.parse().unwrap();
    assert_eq!((position.to_move(), position.empty_cells()), (Player::First, 13));
    let in_batch = connect4::Notation::default().next_record(&mut Reader::new(format!("{link}\n44\n").as_bytes()));
    assert_eq!(in_batch.unwrap().unwrap().position(), &position);

    let link = "http://localhost/#game=boxes&text=B+to+move%0Ao---o+++o%0A%7C+A+%7C%0Ao---o+++o";
    let position: boxes::Position = link.parse().unwrap();
    assert_eq!((position.to_move(), position.boxes(Player::First)), (Player::Second, 1));
}
