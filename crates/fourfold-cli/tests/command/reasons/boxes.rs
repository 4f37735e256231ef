//! Dots and Boxes' claims. Chains are found here by joining boxes into groups.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use fourfold::boxes::{Line, Notation, Position, Size};
use fourfold::{Game, Player};

use super::{Claim, after, check_reviews, following, games, numbers, solver};
use crate::common::run;

/// A box, as the set of its undrawn sides.
type Sides = BTreeSet<[usize; 4]>;

fn open_boxes(position: &Position) -> Vec<Sides> {
    let (free, (across, down)) =
        (position.moves().into_iter().map(Line::ends).collect::<Sides>(), position.size().in_boxes());
    let around = |x, y| {
        free.iter().copied().filter(|&[x1, y1, x2, y2]| x1 >= x && y1 >= y && x2 <= x + 1 && y2 <= y + 1).collect()
    };
    (0..across * down)
        .map(|at| around(at % across + 1, at / across + 1))
        .filter(|sides: &Sides| !sides.is_empty())
        .collect()
}

/// The boxes of at most two sides that hang together with `line`.
fn group(position: &Position, line: Line) -> Vec<Sides> {
    let (thin, mut lines): (Vec<_>, _) =
        (open_boxes(position).into_iter().filter(|sides| sides.len() <= 2).collect(), Sides::from([line.ends()]));
    loop {
        let touched: Vec<Sides> = thin.iter().filter(|sides| !sides.is_disjoint(&lines)).cloned().collect();
        let reached: Sides = touched.iter().flatten().copied().collect();
        if reached.is_subset(&lines) {
            return touched;
        }
        lines.extend(reached);
    }
}

fn is_loop(group: &[Sides]) -> bool {
    group.iter().flatten().all(|side| group.iter().filter(|sides| sides.contains(side)).count() == 2)
}

fn describe(position: &Position, line: Line) -> String {
    let group = group(position, line);
    format!("a {} of {}", if is_loop(&group) { "loop" } else { "chain" }, group.len())
}

fn takes(position: &Position, line: Line) -> bool {
    open_boxes(position).contains(&Sides::from([line.ends()]))
}

fn has_offer(position: &Position) -> bool {
    open_boxes(position).iter().any(|sides| sides.len() == 1)
}

/// How many boxes `line` hands back: it takes none, and leaves its group as pairs that one line takes.
fn handed_back(position: &Position, line: Line) -> usize {
    let (group, next) = (group(position, line), open_boxes(&after(position, &[line])));
    let rest = |sides: &Sides| sides.iter().copied().filter(|&side| side != line.ends()).collect::<Sides>();
    let is_paired =
        |sides: &Sides| rest(sides).len() == 1 && next.iter().filter(|&other| *other == rest(sides)).count() == 2;
    if group.iter().all(is_paired) && group.iter().any(|sides| sides.len() == 1) { group.len() } else { 0 }
}

fn name(player: Player) -> &'static str {
    ["A", "B"][player as usize]
}

/// The first move of a line that opens a long chain or a loop.
struct Opening {
    index: usize,
    player: Player,
    is_forced: bool,
    /// The lead in boxes of the player who made the mistake.
    lead: i32,
    group: Vec<Sides>,
    /// The lengths of the long chains, and of the loops, on the board then.
    chains: Vec<usize>,
    loops: Vec<usize>,
}

fn opening(claim: &Claim<'_, Position>, line: &[Line]) -> Option<Opening> {
    assert!(after(&claim.position, line).ending().is_some() && claim.is_best_play(line));
    let is_long = |group: &Vec<Sides>| group.len() >= 3 && group.iter().all(|sides| sides.len() == 2);
    let mut steps = (0..line.len()).map(|made| (after(&claim.position, &line[..made]), line[made]));
    let (at, played) = steps.find(|(at, played)| is_long(&group(at, *played)))?;
    let groups: BTreeSet<_> = at.moves().into_iter().map(|line| group(&at, line)).collect();
    let lengths = |loops| groups.iter().filter(|it| is_long(it) && is_loop(it) == loops).map(Vec::len).collect();
    let is_forced = groups.iter().all(is_long);
    Some(Opening {
        index: claim.position.lines_left() - at.lines_left(),
        player: at.to_move(),
        is_forced,
        lead: at.boxes(claim.position.to_move()) as i32 - at.boxes(!claim.position.to_move()) as i32,
        group: group(&at, played),
        chains: lengths(false),
        loops: lengths(true),
    })
}

/// The boxes of the winner and of the loser, if the player who made the mistake scores `score`.
fn tally(claim: &Claim<'_, Position>, score: i32) -> String {
    let ((across, down), margin) = (claim.position.size().in_boxes(), score.unsigned_abs() as usize);
    format!("{}-{}.", (across * down + margin) / 2, (across * down - margin) / 2)
}

/// Checks a reason that compares a line of best play after the mistake with one after the better move.
fn check_lines(claim: &Claim<'_, Position>, first: &str, second: &str) {
    let (mover, worse, good) = (claim.position.to_move(), opening(claim, &claim.line), opening(claim, &claim.better));
    let controller = |opening: &Option<Opening>| opening.as_ref().filter(|it| it.is_forced).map(|it| !it.player);
    let prize =
        |opening: &Option<Opening>| opening.iter().flat_map(|it| it.chains.iter().chain(&it.loops)).sum::<usize>();
    if first.contains("number of long chains") {
        let [wrong, right] = [&worse, &good].map(|opening| opening.as_ref().unwrap().chains.len());
        assert_eq!(second.split("leave").skip(1).map(|rest| numbers(rest)[0]).collect::<Vec<_>>(), [wrong, right]);
        assert!(
            first.contains(&format!("{} wants an {}", name(mover), ["even", "odd"][right % 2]))
                && wrong % 2 != right % 2
        );
        assert_eq!((controller(&worse), controller(&good)), (Some(!mover), Some(mover)));
    } else if first.starts_with("There is no short reason") {
        assert_eq!(numbers(first), [worse.as_ref().map_or(claim.line.len(), |opening| opening.index)]);
    } else if let Some(story) = first.strip_prefix("In the variation shown, ") {
        let (story, result) = story.rsplit_once(", but ").or(story.rsplit_once(", and ")).unwrap();
        let score = claim.score(&[claim.played]);
        let winner = if score == 0 { "it is a draw" } else { name(if score > 0 { mover } else { !mover }) };
        assert!(result.starts_with(winner) && format!("{result}.").ends_with(&tally(claim, score)));
        let mut told = numbers(story);
        told.sort_unstable();
        match &worse {
            None => assert_eq!(story, "no long chain is opened"),
            Some(Opening { player, is_forced, group, chains, loops, .. }) => {
                let mut all = if *is_forced { [&chains[..], loops].concat() } else { vec![group.len()] };
                all.sort_unstable();
                assert_eq!(told, if all.len() > 3 { vec![all.len()] } else { all });
                assert!(story.starts_with(name(*player)) && story.contains("has to") == *is_forced);
            }
        }
    }
    assert!(!second.contains("to open first") || controller(&good) == Some(mover));
    for (words, order) in [("grow the long", Ordering::Less), ("shrink the long", Ordering::Greater)] {
        let [before, now] = [prize(&worse), prize(&good)];
        assert!(
            following(second, words)
                .is_none_or(|rest| numbers(rest)[..2] == [before, now] && before.cmp(&now) == order)
        );
    }
    assert!(!second.contains("more of the short chains") || good.as_ref().unwrap().lead > worse.as_ref().unwrap().lead);
    let components = |opening: &Option<Opening>| opening.as_ref().map_or(0, |it| it.chains.len() + it.loops.len());
    let controllers = [controller(&worse), controller(&good)];
    assert!(
        !second.contains("fewer chains") || components(&good) < components(&worse) && controllers == [Some(mover); 2]
    );
    assert!(
        !second.contains("more chains") || components(&good) > components(&worse) && controllers == [Some(!mover); 2]
    );
    assert!(!second.contains("trade control") || controllers == [Some(mover), Some(!mover)]);
    assert!(!second.contains("avoid long chains") || good.is_none());
    let opens = |opening: &Option<Opening>| opening.as_ref().is_some_and(|opening| opening.player == mover);
    assert!(claim.kind != "lost-control" || opens(&worse) && !opens(&good));
}

fn check(claim: &Claim<'_, Position>) {
    let Claim { position, played, kind, text, .. } = claim;
    let (played, better, (first, second)) = (*played, claim.better[0], text.split_once(". ").unwrap());
    let hands_back_better = position.moves().into_iter().any(|line| {
        handed_back(position, line) > 0
            && group(position, line) == group(position, played)
            && claim.score(&[line]) > claim.score(&[played])
    });
    assert_eq!(*kind == "missed-hand-back", takes(position, played) && hands_back_better);
    let score = claim.score(&[better]);
    assert!(score > claim.score(&[played]) && second.contains(&format!("ine [{better}]")));
    assert!(second.ends_with(&format!(
        "{} {}",
        ["loses only", "draws", "wins"][(score.signum() + 1) as usize],
        tally(claim, score)
    )));
    let is_best = |line| claim.score(&[line]) == claim.score(&[]);
    let last =
        |line| ["", "", "last two boxes of the chain", "", "last four boxes of the loop"][handed_back(position, line)];
    let (opened, offered, quiet) = (group(position, played).len(), group(position, better).len(), !has_offer(position));
    if claim.better.len() > 1 {
        check_lines(claim, first, second);
    }
    assert!(match *kind {
        "missed-hand-back" => !last(better).is_empty() && first.contains(last(better)),
        "needless-hand-back" => !last(played).is_empty() && first.contains(last(played)) && takes(position, better),
        "missed-box" => !takes(position, played) && takes(position, better) && numbers(first) == [offered],
        "missed-sacrifice" => {
            let mut safe = position.moves().into_iter().filter(|&line| group(position, line).is_empty());
            quiet
                && opened == 0
                && !safe.any(is_best)
                && is_best(better)
                && second.contains(&format!("acrificing {offered} box"))
        }
        "needless-sacrifice" =>
            quiet
                && opened > 0
                && offered == 0
                && is_best(better)
                && (!first.starts_with("This gives") || numbers(first) == [opened]),
        "half-hearted-handout" => {
            let can_decline = |line| {
                let next = after(position, &[line]);
                next.moves().into_iter().any(|reply| handed_back(&next, reply) == 2)
            };
            quiet
                && opened == 2
                && group(position, better) == group(position, played)
                && can_decline(played)
                && !can_decline(better)
        }
        "wrong-chain" => {
            let [wrong, right] = [played, better].map(|line| describe(position, line));
            let right = if right == wrong { "the other one" } else { &right };
            quiet
                && is_best(better)
                && group(position, better) != group(position, played)
                && first.contains(&format!("opens {wrong} "))
                && second.starts_with(&format!("Opening {right} first"))
                && (!second.contains("pay four") || is_loop(&group(position, better)))
                && (!second.contains("gives away less") || offered < opened)
        }
        "lost-control" | "worse-chains" => claim.better.len() > 1,
        other => panic!("{other} is unchecked"),
    });
}

#[test]
fn every_reason_is_true() {
    let solver = solver();
    let starts = [(3, 3), (3, 3), (4, 2), (3, 3), (4, 3)]
        .map(|(across, down)| Position::new(Size::boxes(across, down).unwrap()));
    let written = |record| (Notation::default().write(&record), record);
    let games: Vec<_> = games(&solver, &starts).into_iter().map(written).map(|(text, record)| (record, text)).collect();
    let line = |ends: &serde_json::Value| Line::new(serde_json::from_value(ends.clone()).unwrap()).unwrap();
    let kinds = check_reviews("boxes", &solver, &games, line, check);
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn a_long_chain_counts_as_opened_while_other_boxes_are_on_offer() {
    let game = "4\nb4c4 a3a4 b1c1 c4d4 c3c4 a3b3 d2d3 b2b3 a2a3 b3c3 a1a2 d1d2 a2b2 d3d4 c3d3 c1c2 b1b2";
    let review = run("boxes review --json", game).json();
    let text = review["moves"][16]["reason"]["text"].as_str().unwrap();
    assert!(text.contains("A opens a chain of 5, and B wins 8-1"), "{text}");
}

#[test]
fn an_outlook_and_its_picture_are_about_the_same_opening() {
    let moves = "c2-d2 d1-e1 c4-c3 e4-f4 d3-d2 c2-c1 a6-a5 c4-d4 e1-f1 b2-c2 e6-f6 a1-b1 d4-e4 b3-b2 a2-b2 b5-c5 f2-f1 \
        b4-b3 c6-c5 e3-e2 a6-b6 e3-f3 e6-e5 e5-e4 c1-d1 d2-d1 b6-b5 a5-b5 b6-c6";
    let shown = run("boxes solve --explain --threads 1", moves).out;
    let (story, picture) = shown.split_once("In the variation shown, ").unwrap().1.split_once('\n').unwrap();
    let marked: BTreeSet<usize> = picture.split('(').skip(1).map(|rest| numbers(rest)[0]).collect();
    assert_eq!(numbers(story.split(", and ").next().unwrap()).into_iter().collect::<BTreeSet<_>>(), marked, "{shown}");
    assert!(story.starts_with("A opens a chain of 4") && picture.contains("1A is line b3-c3."), "{shown}");
}
