//! A set of puzzles as text, or as an HTML sheet to print. No text in either comes from the user.

use crate::puzzles::{Puzzle, Puzzles};
use crate::style::{STRONG, painted};

const STYLE: &str = "\
body { font: 11pt/1.35 system-ui, sans-serif; max-width: 19cm; margin: 1cm auto; color: #20242e }
main { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.6cm }
figure, li { margin: 0; break-inside: avoid }
svg { width: 100%; height: auto }
small { display: block; color: #5a6170; font-size: 9pt; font-weight: normal }
section { break-before: page }
li { margin-bottom: 0.3cm }";

fn details<N: Puzzles>(puzzle: &Puzzle<N>) -> String {
    format!("{}, difficulty {} of 5", puzzle.theme, puzzle.difficulty)
}

pub fn text<N: Puzzles>(notation: &N, puzzles: &[Puzzle<N>]) -> String {
    let questions = puzzles.iter().zip(1..).map(|(puzzle, number)| {
        let heading = painted(STRONG, &format!("Puzzle {number}: {}", puzzle.question()));
        format!("{heading}\n{}\n\n{}\n\n", details(puzzle), notation.picture(puzzle.record.position(), None))
    });
    let answers = puzzles.iter().zip(1..).map(|(puzzle, number)| format!("\n{number}. {}", puzzle.answer(notation)));
    questions.chain([painted(STRONG, "Answers")]).chain(answers).collect()
}

/// A page that needs no other file. The answers begin on a sheet of their own.
pub fn html<N: Puzzles>(notation: &N, puzzles: &[Puzzle<N>], seed: u64) -> String {
    let figure = |(puzzle, number): (&Puzzle<N>, usize)| {
        let (question, details) = (puzzle.question(), details(puzzle));
        let board = notation.svg(&puzzle.record, &format!("Puzzle {number}"));
        format!(
            "<figure>\n<figcaption><b>{number}.</b> {question}<small>{details}</small></figcaption>\n{board}</figure>\n"
        )
    };
    let figures: String = puzzles.iter().zip(1..).map(figure).collect();
    let answers: String = puzzles.iter().map(|puzzle| format!("<li>{}</li>\n", puzzle.answer(notation))).collect();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Puzzles</title>\n<style>\n{STYLE}\n</style>\n\
         <h1>Puzzles<small>Each has one right move. Seed {seed}.</small></h1>\n<main>\n{figures}</main>\n\
         <section>\n<h1>Answers</h1>\n<ol>\n{answers}</ol>\n</section>\n</html>\n"
    )
}
