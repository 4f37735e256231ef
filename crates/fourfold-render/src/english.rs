//! Plurals, lists and sentences.

/// A number with its noun in the singular or plural: `1 move`, `2 moves`, `2 boxes`.
pub fn count(number: usize, noun: &str) -> String {
    if number == 1 {
        format!("1 {noun}")
    } else if let Some(stem) = noun.strip_suffix('y') {
        format!("{number} {stem}ies")
    } else if noun.ends_with('x') {
        format!("{number} {noun}es")
    } else {
        format!("{number} {noun}s")
    }
}

/// Joins items: `3`, `3 and 5`, `3, 4 and 5`.
pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "and")
}

/// Joins items: `3`, `3 or 5`, `3, 4 or 5`.
pub fn one_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub fn one_sentence_per_line(text: &str) -> String {
    text.replace(". ", ".\n")
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) => first.to_uppercase().chain(chars).collect(),
        None => String::new(),
    }
}
