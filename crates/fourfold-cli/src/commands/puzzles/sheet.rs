//! A set of puzzles as text, or as an HTML sheet to print. No text in either comes from the user.

use fourfold_coach::{Coached, Puzzle};
use fourfold_render::style::{STRONG, painted};

const STYLE: &str = "\
body { font: 11pt/1.35 system-ui, sans-serif; max-width: 19cm; margin: 1cm auto; color: #20242e }
main { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.6cm }
figure, li { margin: 0; break-inside: avoid }
svg { width: 100%; height: auto }
small { display: block; color: #5a6170; font-size: 9pt; font-weight: normal }
section { break-before: page }
li { margin-bottom: 0.3cm }";

fn details<G: Coached>(puzzle: &Puzzle<G>) -> String {
    format!("{}, difficulty {} of 5", puzzle.theme, puzzle.difficulty)
}

pub fn text<G: Coached>(puzzles: &[Puzzle<G>]) -> String {
    let mut questions = String::new();
    let mut answers = painted(STRONG, "Answers");
    for (number, puzzle) in (1..).zip(puzzles) {
        let heading = painted(STRONG, &format!("Puzzle {number}: {}", puzzle.question()));
        questions += &format!("{heading}\n{}\n\n{}\n\n", details(puzzle), puzzle.picture().ansi());
        answers += &format!("\n{number}. {}", puzzle.answer());
    }
    questions + &answers
}

/// A page that needs no other file. The answers begin on a sheet of their own.
pub fn html<G: Coached>(puzzles: &[Puzzle<G>], seed: u64) -> String {
    let mut figures = String::new();
    let mut answers = String::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let caption = format!("<b>{number}.</b> {}<small>{}</small>", puzzle.question(), details(puzzle));
        figures += &format!("<figure>\n<figcaption>{caption}</figcaption>\n{}</figure>\n", puzzle.svg());
        answers += &format!("<li>{}</li>\n", puzzle.answer());
    }
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Puzzles</title>
<style>
{STYLE}
</style>
<h1>Puzzles<small>Each has one right move. Seed {seed}.</small></h1>
<main>
{figures}</main>
<section>
<h1>Answers</h1>
<ol>
{answers}</ol>
</section>
</html>
"#
    )
}
