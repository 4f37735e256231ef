//! A set of puzzles as text, or as an HTML sheet to print. No text in either comes from the user.

use fourfold_coach::{Coached, Puzzle};
use fourfold_render::style::{STRONG, painted};

const STYLE: &str = include_str!("sheet.css");

/// Numbers the puzzles from the easiest to the hardest.
fn numbered<G: Coached>(puzzles: &[Puzzle<G>]) -> impl Iterator<Item = (usize, &Puzzle<G>)> {
    let mut sorted: Vec<&Puzzle<G>> = puzzles.iter().collect();
    sorted.sort_by_key(|puzzle| puzzle.difficulty);
    (1..).zip(sorted)
}

pub fn text<G: Coached>(puzzles: &[Puzzle<G>]) -> String {
    let mut questions = String::new();
    let mut answers = painted(STRONG, "Answers");
    for (number, puzzle) in numbered(puzzles) {
        let heading = painted(STRONG, &format!("Puzzle {number}: {}", puzzle.exercise.instruction()));
        questions += &format!("{heading}\nDifficulty {} of 5\n\n{}\n\n", puzzle.difficulty, puzzle.picture().ansi());
        answers += &format!("\n{number}. ({}) {}", puzzle.theme, puzzle.explanation());
    }
    questions + &answers
}

/// A page that needs no other file. The answers begin on a sheet of their own.
pub fn html<G: Coached>(puzzles: &[Puzzle<G>], seed: u64) -> String {
    let mut figures = String::new();
    let mut answers = String::new();
    for (number, puzzle) in numbered(puzzles) {
        let instruction = puzzle.exercise.instruction();
        let caption = format!("<b>{number}.</b> {instruction}<small>Difficulty {} of 5</small>", puzzle.difficulty);
        let blank = r#"<p class="blank">Answer</p>"#;
        figures += &format!("<figure>\n<figcaption>{caption}</figcaption>\n{}{blank}</figure>\n", puzzle.svg());

        let explanation = format!("<b>{number}.</b> {}<small>Theme: {}</small>", puzzle.explanation(), puzzle.theme);
        answers += &format!("<li>\n{}<p>{explanation}</p></li>\n", puzzle.answer_svg());
    }
    let title = format!("{} puzzles", G::TITLE);
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
{STYLE}</style>
<header>
<h1>{title}</h1>
<p class="blank">Name</p>
</header>
<p>Mark your first move on each board, and write down why it works. The puzzles get harder as you go.</p>
<main>
{figures}</main>
<section>
<h1>Answers<small>To make this sheet again, use the seed {seed}.</small></h1>
<ol>
{answers}</ol>
</section>
</html>
"#
    )
}
