//! Control and the long chain rule in English.

use fourfold::boxes::Position;
use fourfold::{Game, Player};
use fourfold_render::english::{capitalised, count};

use super::kinds::wants_even;
use super::regions::{self, Change, Region};
use super::words::{name, with_lengths};
use super::{Comparison, Ending};
use crate::reason::Wording;

/// For example, `chains of 8 and 5 and a loop of 4`.
pub fn listed<'a>(regions: impl Iterator<Item = &'a Region> + Clone) -> String {
    let of_kind = |noun: &str, is_loop: bool| {
        let of_kind = regions.clone().filter(|region| region.is_loop == is_loop);
        with_lengths(noun, &of_kind.map(|region| region.boxes.len()).collect::<Vec<_>>())
    };
    let kinds: Vec<String> = of_kind("chain", false).into_iter().chain(of_kind("loop", true)).collect();
    if kinds.is_empty() { "no long chain".to_owned() } else { kinds.join(" and ") }
}

/// Where most of a region lies, such as `at the top left`.
fn place(position: &Position, region: &Region) -> String {
    let (across, down) = position.size().in_boxes();
    let side = |total: usize, length: usize, names: [&'static str; 2]| {
        let offset = total as f64 / region.boxes.len() as f64 - (length + 1) as f64 / 2.0;
        (offset.abs() > length as f64 / 7.0).then_some(names[usize::from(offset > 0.0)])
    };
    let vertical = side(region.boxes.iter().map(|&(_, y)| y).sum(), down, ["top", "bottom"]);
    let horizontal = side(region.boxes.iter().map(|&(x, _)| x).sum(), across, ["left", "right"]);
    match (vertical, horizontal) {
        (Some(vertical), Some(horizontal)) => format!("at the {vertical} {horizontal}"),
        (Some(vertical), None) => format!("at the {vertical}"),
        (None, Some(horizontal)) => format!("on the {horizontal}"),
        (None, None) => "across the middle".to_owned(),
    }
}

/// For example, `B wants an odd number of long chains`.
pub fn aim(position: &Position, player: Player) -> String {
    let parity = if wants_even(position) == (player == position.to_move()) { "even" } else { "odd" };
    format!("{} wants an {parity} number of long chains", name(player))
}

/// The mistake is proven to give control away. `instead` names the better move, and `achieves` is its result.
pub fn lost(position: &Position, comparison: &Comparison, instead: &str, achieves: &str) -> Wording {
    let Comparison { player, worse, better, .. } = comparison;
    let opponent = name(!*player);
    let rule = format!("{}, not counting loops.", aim(position, *player));
    let keeps = format!("{} keeps control, and {achieves}", capitalised(instead));
    let chains = |ending: &Ending| regions::chains(&ending.regions).count();
    let fits = |ending| chains(ending).is_multiple_of(2) == wants_even(position);

    if fits(worse) {
        // The loser of control often breaks the chains up, and then counting them would mislead.
        let fault =
            format!("This line gives {opponent} control. In the variation shown, {}.", openings(&worse.regions));
        return Wording::new(fault, &format!("{keeps}."));
    }
    let fault = format!(
        "{rule} This line gives {opponent} control, and in the variation shown it leaves {} of them.",
        chains(worse)
    );
    if !fits(better) {
        return Wording::new(fault, &format!("{keeps}."));
    }
    let how = regions::change(&worse.regions, &better.regions).map(|(change, region)| {
        let place = place(position, region);
        match change {
            Change::Joins => format!("join two chains {place}"),
            Change::Splits => format!("split the chain {place}"),
            Change::MakesLoop => format!("turn the chain {place} into a loop"),
            Change::OpensLoop => format!("make a chain {place} in place of a loop"),
            Change::MakesChain => format!("make a chain {place}"),
            Change::PreventsChain => format!("stop the chain {place} from forming"),
        }
    });
    let how = how.map(|how| format!("{how}, and ")).unwrap_or_default();
    Wording::new(fault, &format!("{keeps}. It can {how}leave {}.", chains(better)))
}

/// The `controller` has control after both moves.
pub fn unchanged(comparison: &Comparison, controller: Player, instead: &str, achieves: &str) -> Wording {
    let Comparison { player, worse, better, .. } = comparison;
    let is_own = controller == *player;
    let [price, better_price] = [worse, better].map(|ending| regions::price_of_control(&ending.regions));
    let [prize, better_prize] = [worse, better].map(|ending| regions::boxes_in(&ending.regions));
    let [short, better_short] = [worse, better].map(|ending| ending.short_boxes(*player));

    // The better move can gain by the price of control, by the size of the long chains, or by the short chains.
    // Each figure is roughly that gain in boxes.
    let sign = if is_own { 1 } else { -1 };
    let by_price = 2 * sign * (price as isize - better_price as isize);
    let by_prize = sign * (better_prize as isize - prize as isize);
    let by_short = better_short as isize - short as isize;
    let regions = listed(worse.regions.iter());
    let (fact, remedy) = if by_price > 0 && by_price >= by_prize {
        let verb = if is_own { "cut" } else { "raise" };
        let only = if is_own { "" } else { "only " };
        (
            format!("{regions}, and keeping control to the end would cost {only}{}", count(price, "box")),
            format!("{verb} that to {better_price}"),
        )
    } else if by_prize > 0 && by_prize >= by_short {
        let verb = if is_own { "grow" } else { "shrink" };
        (regions, format!("{verb} them from {prize} boxes to {better_prize}"))
    } else if by_short > 0 {
        (
            format!("{} with {} from the short chains", name(*player), count(short, "box")),
            format!("make that {better_short}"),
        )
    } else {
        (regions, format!("leave {}", listed(better.regions.iter())))
    };
    let fault =
        format!("{} has control either way. In the variation shown, this line leaves {fact}.", name(controller));
    Wording::new(fault, &format!("{} can {remedy}, and {achieves}.", capitalised(instead)))
}

/// The mistake takes control, and the better move leaves it to the opponent.
pub fn too_dear(comparison: &Comparison, instead: &str, achieves: &str) -> Wording {
    let regions = &comparison.worse.regions;
    let fault = format!(
        "This line gets control, but too little comes with it. In the variation shown, it leaves {}, and {} takes {} \
         from the short chains.",
        listed(regions.iter()),
        name(!comparison.player),
        count(comparison.worse.short_boxes(!comparison.player), "box")
    );
    Wording::new(fault, &format!("{} gives up control, and {achieves}.", capitalised(instead)))
}

/// Says who opens which regions, as in `B opens a chain of 8, while A opens a loop of 4`.
pub fn openings(regions: &[Region]) -> String {
    let Some(first) = regions.first() else { return "no long chain is opened".to_owned() };
    let by = |opener: Player| {
        let opened = regions.iter().filter(move |region| region.opener == opener);
        (opened.clone().count() > 0).then(|| format!("{} opens {}", name(opener), listed(opened)))
    };
    by(first.opener).into_iter().chain(by(!first.opener)).collect::<Vec<_>>().join(", while ")
}
