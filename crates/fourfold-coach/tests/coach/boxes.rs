//! Checks the data of every Dots and Boxes reason against chains that the tests find in their own way.

mod groups;
mod nimstring;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fourfold::boxes::{Chain, Line, Position, Size};
use fourfold::{Game, Limits, Player};
use fourfold_coach::boxes::{Comparison, Ending, Gain, Idea, Mistake, Purpose};
use fourfold_coach::{Coach, Depth, Mark, Reason};
use groups::{group, handed_back, has_offer, is_loop, is_unopened_and_long, takes};
use nimstring::{MOST_LINES, controller, grabbed};

use crate::common::{Scorer, after, check_reviews, games, review, solver};

/// `chain` is the one that `line` belongs to.
fn check_chain(position: &Position, line: Line, chain: &Chain) {
    let group = group(position, line);
    let sides: BTreeSet<_> = group.iter().flatten().copied().collect();
    assert_eq!((chain.boxes.len(), sides), (group.len(), chain.lines.iter().map(|line| line.ends()).collect()));
    assert_eq!(chain.capturable_ends, group.iter().filter(|sides| sides.len() == 1).count());
    assert!(chain.capturable_ends > 0 || chain.is_loop() == is_loop(&group));
}

/// What a replay of a variation finds when its first long chain is opened.
#[derive(Default)]
struct Replayed {
    opener: Option<Player>,
    controller: Option<Player>,
    /// The lead in boxes of the player who began the variation.
    lead: i32,
    long_chains: usize,
    loops: usize,
    prize: usize,
}

fn check_ending(ending: &Ending, scorer: &Scorer<'_, Position>) -> Replayed {
    let variation = &ending.variation;
    assert!(ending.end == after(scorer.position, variation) && ending.end.ending().is_some());
    assert!(scorer.is_best_play(variation));

    let before = |index: usize| after(scorer.position, &variation[..index]);
    let mut regions = Vec::new();
    for index in (0..variation.len()).filter(|&index| !takes(&before(index), variation[index])) {
        let [(old, old_lines), (all, all_lines)] = [index, index + 1].map(|index| grabbed(&before(index)));
        if all >= old + 3 {
            regions.push((all - old, all - all_lines > old - old_lines, before(index).to_move()));
        }
    }
    let listed = ending.regions.iter().map(|region| (region.boxes.len(), region.is_loop, region.opener));
    assert_eq!(listed.collect::<Vec<_>>(), regions);

    let index = (0..variation.len()).find(|&index| is_unopened_and_long(&group(&before(index), variation[index])));
    assert_eq!(ending.opening.as_ref().map(|opening| opening.index), index);
    let Some(opening) = &ending.opening else { return Replayed::default() };

    let position = before(opening.index);
    let opener = position.to_move();
    let lead = |player| position.boxes(player) as i32 - position.boxes(!player) as i32;
    let groups: BTreeSet<_> = position.moves().into_iter().map(|line| group(&position, line)).collect();
    let long: Vec<_> = groups.iter().filter(|group| is_unopened_and_long(group)).collect();
    let is_forced = long.len() == groups.len();
    assert_eq!((opening.player, opening.lead, opening.is_forced), (opener, lead(opener), is_forced));
    assert_eq!(opening.long.len(), long.len());
    check_chain(&position, variation[opening.index], &opening.chain);
    for chain in &opening.long {
        check_chain(&position, chain.lines[0], chain);
    }

    let loops = long.iter().filter(|group| is_loop(group)).count();
    Replayed {
        opener: Some(opener),
        controller: is_forced.then_some(!opener),
        lead: lead(scorer.position.to_move()),
        long_chains: long.len() - loops,
        loops,
        prize: long.iter().map(|group| group.len()).sum(),
    }
}

fn number_after(text: &str, words: &str) -> Option<usize> {
    text.split_once(words)?.1.split(' ').next()?.parse().ok()
}

fn check_comparison(reason: &Reason<Position>, comparison: &Comparison, scorer: &Scorer<'_, Position>) {
    let player = reason.position.to_move();
    assert_eq!((&comparison.worse.variation, &comparison.better.variation), (&reason.line, &reason.better));
    assert!(scorer.is_best(reason.better[0]));
    let worse = check_ending(&comparison.worse, scorer);
    let better = check_ending(&comparison.better, scorer);

    let controllers = [worse.controller, better.controller];
    if let Some(wants_even) = comparison.wants_even {
        assert_eq!(controllers, [Some(!player), Some(player)]);
        assert_eq!(
            [worse.long_chains.is_multiple_of(2), better.long_chains.is_multiple_of(2)],
            [!wants_even, wants_even]
        );
    }
    let components = |replayed: &Replayed| replayed.long_chains + replayed.loops;
    assert!(match comparison.gain() {
        None => true,
        Some(Gain::Control) => better.controller == Some(player) && worse.controller != Some(player),
        Some(Gain::LongerChains) => controllers == [Some(player); 2] && better.prize > worse.prize,
        Some(Gain::ShorterChains) => controllers == [Some(!player); 2] && better.prize < worse.prize,
        Some(Gain::FewerChains) => controllers == [Some(player); 2] && components(&better) < components(&worse),
        Some(Gain::MoreChains) => controllers == [Some(!player); 2] && components(&better) > components(&worse),
        Some(Gain::BoxesForControl) => controllers == [Some(player), Some(!player)] && better.lead > worse.lead,
        Some(Gain::NoLongChains) => worse.controller == Some(!player) && better.opener.is_none(),
        Some(Gain::ShortChains) => worse.controller == better.controller && better.lead > worse.lead,
        Some(other) => panic!("{other:?} is unchecked"),
    });
    let proven = comparison.controllers.unwrap();
    if reason.position.lines_left() <= MOST_LINES {
        assert_eq!(
            proven,
            [reason.line[0], reason.better[0]].map(|line| controller(&after(&reason.position, &[line])))
        );
    }
    if let Mistake::LostControl(_) = reason.kind {
        assert_eq!(proven, [!player, player]);
    }
    for (words, line) in [("acrificing ", reason.better[0]), ("gives A ", reason.line[0]), ("gives B ", reason.line[0])]
    {
        let boxes = number_after(&reason.text(), words);
        assert!(boxes.is_none_or(|boxes| boxes == grabbed(&after(&reason.position, &[line])).0));
    }
}

fn check(reason: &Reason<Position>, scorer: &Scorer<'_, Position>) {
    let position = &reason.position;
    let played = reason.line[0];
    let better = reason.better[0];
    let is_safe = |line| group(position, line).is_empty();

    let could_hand_back = position.moves().into_iter().any(|line| {
        handed_back(position, line) > 0
            && group(position, line) == group(position, played)
            && scorer.score(&[line]) > scorer.score(&[played])
    });
    assert_eq!(matches!(reason.kind, Mistake::MissedDoubleDeal { .. }), takes(position, played) && could_hand_back);

    let score = match &reason.kind {
        Mistake::MissedDoubleDeal { chain, score, .. } => {
            check_chain(position, played, chain);
            assert_eq!(handed_back(position, better), chain.boxes.len());
            score
        }
        Mistake::NeedlessDoubleDeal { chain, score, .. } => {
            check_chain(position, played, chain);
            assert!(handed_back(position, played) == chain.boxes.len() && takes(position, better));
            score
        }
        Mistake::MissedBox { chain, score, .. } => {
            check_chain(position, better, chain);
            assert!(!takes(position, played) && takes(position, better));
            assert_eq!(number_after(&reason.text(), "could have taken "), Some(grabbed(position).0));
            score
        }
        Mistake::HalfHeartedHandout { chain, score, .. } => {
            let can_decline = |line| {
                let next = after(position, &[line]);
                next.moves().into_iter().any(|reply| handed_back(&next, reply) == 2)
            };
            check_chain(position, played, chain);
            check_chain(position, better, chain);
            assert!(!has_offer(position) && chain.boxes.len() == 2 && can_decline(played) && !can_decline(better));
            score
        }
        Mistake::WrongChain { opened, other, score, .. } => {
            check_chain(position, played, opened);
            check_chain(position, better, other);
            assert!(!has_offer(position) && scorer.is_best(better) && !other.lines.contains(&played));
            score
        }
        Mistake::MissedSacrifice(comparison) => {
            check_chain(position, better, comparison.sacrificed.as_ref().unwrap());
            assert!(!has_offer(position) && is_safe(played));
            assert!(!position.moves().into_iter().any(|line| is_safe(line) && scorer.is_best(line)));
            &comparison.score
        }
        Mistake::NeedlessSacrifice(comparison) => {
            check_chain(position, played, comparison.given.as_ref().unwrap());
            assert!(!has_offer(position) && is_safe(better));
            &comparison.score
        }
        Mistake::LostControl(comparison) | Mistake::WorseChains(comparison) => &comparison.score,
        other => panic!("{other:?} is unchecked"),
    };
    assert_eq!(*score, Some(scorer.score(&[better])));
    if let Some(comparison) = reason.kind.comparison() {
        check_comparison(reason, comparison, scorer);
    }
}

#[test]
fn every_reason_is_true() {
    let solver = solver();
    let sizes = [(3, 3), (3, 3), (4, 2), (3, 3), (4, 3)];
    let starts = sizes.map(|(across, down)| Position::new(Size::boxes(across, down).unwrap()));
    let kinds = check_reviews(&solver, &games(&solver, &starts, 40), Depth::Explanation, check);
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn a_long_chain_counts_as_opened_while_other_boxes_are_on_offer() {
    let game = "4\nb4c4 a3a4 b1c1 c4d4 c3c4 a3b3 d2d3 b2b3 a2a3 b3c3 a1a2 d1d2 a2b2 d3d4 c3d3 c1c2 b1b2";
    let review = review::<Position>(game);
    let comparison = review.moves[16].reason.as_ref().unwrap().kind.comparison().unwrap();
    let opening = comparison.worse.opening.as_ref().unwrap();
    assert_eq!((opening.player, opening.index, opening.chain.boxes.len()), (Player::First, 0, 5));
}

#[test]
fn an_outlook_and_its_figure_are_about_the_same_regions() {
    let moves = "c2-d2 d1-e1 c4-c3 e4-f4 d3-d2 c2-c1 a6-a5 c4-d4 e1-f1 b2-c2 e6-f6 a1-b1 d4-e4 b3-b2 a2-b2 b5-c5 f2-f1 \
        b4-b3 c6-c5 e3-e2 a6-b6 e3-f3 e6-e5 e5-e4 c1-d1 d2-d1 b6-b5 a5-b5 b6-c6";
    let position: Position = moves.parse().unwrap();
    let solver = solver();
    let outlook = Coach::new(&solver).explain(&position, &Limits::default()).unwrap().outlook.unwrap();
    let Idea::Ending { ending, .. } = &outlook.kind else { panic!("{outlook:?}") };
    check_ending(ending, &Scorer { solver: &solver, position: &position });

    let marks = outlook.figure().unwrap().marks;
    assert!(!marks.is_empty() && marks.iter().all(|mark| matches!(mark, Mark::Region { .. })));
    assert_eq!(marks.len(), ending.regions.iter().map(|region| region.boxes.len()).sum::<usize>());
}

#[test]
fn control_is_the_win_in_nimstring() {
    let solver = solver();
    let starts = [(3, 3), (4, 2), (4, 3)].map(|(across, down)| Position::new(Size::boxes(across, down).unwrap()));
    let mut winners = BTreeSet::new();
    for record in games(&solver, &starts, 6) {
        for position in record.positions().filter(|position| (1..=MOST_LINES).contains(&position.lines_left())) {
            let proven = solver.control(&position, &Limits::default(), || ControlFlow::Continue(()));
            assert_eq!(proven, Some(controller(&position)), "{position}");
            winners.insert((proven == Some(position.to_move()), has_offer(&position)));
        }
    }
    assert_eq!(winners.len(), 4);
}

#[test]
fn an_outlook_names_what_the_best_turn_does() {
    let solver = solver();
    let mut purposes = Vec::new();
    for record in games(&solver, &[Position::new(Size::boxes(3, 3).unwrap())], 12) {
        for position in record.positions().filter(|position| position.ending().is_none()) {
            let outlook = Coach::new(&solver).explain(&position, &Limits::default()).unwrap().outlook.unwrap();
            let Idea::Ending { turn, .. } = outlook.kind else { panic!("{outlook:?}") };
            let Some((line, purpose)) = turn.last else { continue };
            let made = outlook.line.iter().position(|&other| other == line).unwrap();
            let before = after(&position, &outlook.line[..made]);
            let (offered, _) = grabbed(&after(&before, &[line]));
            let has_safe_line = before.moves().into_iter().any(|line| group(&before, line).is_empty());
            assert!(match purpose {
                Purpose::Safe => offered == 0,
                Purpose::DoubleDeal(boxes) => boxes == offered && handed_back(&before, line) > 0,
                Purpose::Sacrifice(boxes) => boxes == offered && has_safe_line,
                Purpose::HardHeartedHandout => offered == 2 && !has_safe_line,
                Purpose::Handout(boxes) => boxes == offered && !has_safe_line,
                other => panic!("{other:?} is unchecked"),
            });
            purposes.push(std::mem::discriminant(&purpose));
        }
    }
    assert_eq!(purposes.into_iter().collect::<std::collections::HashSet<_>>().len(), 5);
}
