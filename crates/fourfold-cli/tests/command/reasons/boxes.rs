//! Dots and Boxes' claims. Chains are found here by joining boxes into groups.

use std::collections::BTreeSet;

use fourfold::boxes::{Line, Notation, Position, Size};
use fourfold::{Game, Player};

use super::{Claim, after, check_reviews, following, games, numbers, solver};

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

/// Checks what `text` says of a whole `line`, and returns who has control in it.
fn check_ending(claim: &Claim<'_, Position>, line: &[Line], text: &str) -> Option<Player> {
    let end = after(&claim.position, line);
    assert!(end.ending().is_some() && claim.is_best_play(line));
    let [a, b] = [Player::First, Player::Second].map(|player| end.boxes(player));
    let result = if a == b { "it is a draw".to_owned() } else { format!("{} wins", if a > b { "A" } else { "B" }) };
    assert!(text.contains(&format!("and {result} {}-{}.", a.max(b), a.min(b))));

    let quiet = (0..line.len())
        .map(|made| (after(&claim.position, &line[..made]), line[made]))
        .filter(|(at, _)| !has_offer(at));
    let opened: Vec<_> =
        quiet.map(|(at, line)| (group(&at, line), at)).filter(|(group, _)| !group.is_empty()).collect();
    let short = opened.iter().take_while(|(group, _)| group.len() < 3).count();
    for player in [Player::First, Player::Second] {
        let lengths: Vec<_> =
            opened[..short].iter().filter(|(_, at)| at.to_move() == player).map(|(group, _)| group.len()).collect();
        let told =
            following(text, "On the way, ").unwrap_or_default().split("; ").find(|part| part.starts_with(name(player)));
        assert_eq!(told.map(numbers).unwrap_or_default(), lengths);
    }
    let Some((long, at)) = opened.get(short) else {
        assert!(text.contains("no long chain is opened"));
        return None;
    };
    let (opener, taker) = (at.to_move(), !at.to_move());
    let verb = if at.moves().into_iter().all(|line| group(at, line).len() >= 3) { "must open" } else { "opens" };
    let what = following(text, &format!("{} {verb} ", name(opener))).unwrap();
    assert!(what.contains(if is_loop(long) { "a loop" } else { "long chain" }) && numbers(what) == [long.len()]);
    let taken = following(text, &format!("{} takes ", name(taker))).unwrap();
    assert_eq!(numbers(taken)[..2], [end.boxes(taker) - at.boxes(taker), open_boxes(at).len()]);
    Some(taker)
}

fn check(claim: &Claim<'_, Position>) {
    let Claim { position, played, kind, text, .. } = claim;
    let (played, mover) = (*played, position.to_move());
    let hands_back_better = position.moves().into_iter().any(|line| {
        handed_back(position, line) > 0
            && group(position, line) == group(position, played)
            && claim.score(&[line]) > claim.score(&[played])
    });
    assert_eq!(*kind == "missed-hand-back", takes(position, played) && hands_back_better);
    let better = claim.better[0];
    assert!(claim.score(&[better]) > claim.score(&[played]) && text.contains(&format!("line [{better}]")));
    let is_best = |line| claim.score(&[line]) == claim.score(&[]);

    let (fault, endings) = text.split_once("In one line of best play after").unwrap();
    let (ending, other) = endings.split_once("In another, after").unwrap_or((endings, ""));
    let control = check_ending(claim, &claim.line, ending);
    assert!(fault.is_empty() || fault.starts_with(name(mover)));
    let last = |line| ["", "", "last two of a chain", "", "last four of a loop"][handed_back(position, line)];
    let (opened, quiet) = (group(position, played).len(), !has_offer(position));
    assert!(match *kind {
        "missed-hand-back" => !last(better).is_empty() && fault.contains(last(better)),
        "needless-hand-back" => !last(played).is_empty() && fault.contains(last(played)) && takes(position, better),
        "missed-box" =>
            !takes(position, played) && takes(position, better) && numbers(fault)[0] == group(position, better).len(),
        "missed-sacrifice" => {
            let mut safe = position.moves().into_iter().filter(|&line| group(position, line).is_empty());
            quiet
                && opened == 0
                && !safe.any(is_best)
                && is_best(better)
                && fault.contains(&format!("opens {}.", describe(position, better)))
        }
        "needless-sacrifice" =>
            quiet
                && group(position, better).is_empty()
                && is_best(better)
                && fault.contains(&describe(position, played)),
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
            let right = if right == wrong { "another of that length" } else { &right };
            quiet
                && is_best(better)
                && group(position, better) != group(position, played)
                && fault.contains(&format!("opened {wrong}, but it was best to open {right},"))
        }
        "lost-control" => {
            let kept = check_ending(claim, &claim.better, other);
            control == Some(!mover) && kept != control && ending.contains(&format!("{} gets control", name(!mover)))
        }
        "worse-chains" => check_ending(claim, &claim.better, other) == control || control != Some(!mover),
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
