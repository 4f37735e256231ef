//! Chains and loops in words.

use fourfold::boxes::chains::Chain;

use crate::words::all_of;

/// For example, `a chain of 3` or `a loop of 4`.
pub fn name(chain: &Chain) -> String {
    format!("a {} of {}", if chain.is_loop() { "loop" } else { "chain" }, chain.boxes.len())
}

/// Lists chains by length, as in `a chain of 3` or `loops of 4 and 6`. Returns `None` if there are none.
pub fn listed<'a>(noun: &str, chains: impl Iterator<Item = &'a Chain>) -> Option<String> {
    let lengths: Vec<_> = chains.map(|chain| chain.boxes.len().to_string()).collect();
    let title = if lengths.len() == 1 { format!("a {noun}") } else { format!("{noun}s") };
    (!lengths.is_empty()).then(|| format!("{title} of {}", all_of(lengths.into_iter())))
}
