//! The JSON that scripts rely on.

use fourfold::{Analysis, Bounds, Choice, Ending, Game, ReviewedMove, Verdict};
use serde_json::{Value, json};

use super::{review, words};
use crate::games::{Frontend, Move};

pub fn winner<F: Frontend>(position: &F::Position) -> Value {
    position.ending().map(|ending| if let Ending::Won(player) = ending { F::id(player) } else { "draw" }).into()
}

/// `head`, and then the fields of a score.
fn with_score(mut head: Value, bounds: Bounds) -> Value {
    head["outcome"] = bounds.outcome().map(words::outcome).into();
    head["score"] = bounds.score().into();
    head["lower"] = bounds.lower().into();
    head["upper"] = bounds.upper().into();
    head
}

pub fn moves<F: Frontend>(game: &F, moves: &[Move<F>]) -> Value {
    moves.iter().map(|&choice| game.move_json(choice)).collect()
}

pub fn analysis<F: Frontend>(
    game: &F,
    position: &F::Position,
    analysis: &Analysis<Move<F>>,
    all: bool,
    line: bool,
) -> Value {
    let mut value = with_score(json!({"to_move": F::id(position.to_move())}), analysis.bounds);
    value["best"] = analysis.best.map(|best| game.move_json(best.get())).into();
    value["nodes"] = analysis.nodes.into();
    if let Some(Choice::Estimate(_)) = analysis.best {
        value["estimate"] = true.into();
    }
    if position.ending().is_some() {
        value["winner"] = winner::<F>(position);
    }
    if all {
        value["moves"] = analysis
            .moves
            .iter()
            .map(|&(choice, bounds)| with_score(json!({"move": game.move_json(choice)}), bounds))
            .collect();
    }
    if line {
        value["line"] = moves(game, &analysis.line);
    }
    value
}

pub fn review<F: Frontend>(game: &F, reviewed: &[ReviewedMove<Move<F>>]) -> Value {
    let entry = |(index, reviewed): (usize, &ReviewedMove<Move<F>>)| {
        let mut entry = json!({
            "number": index + 1,
            "player": F::id(reviewed.player),
            "move": game.move_json(reviewed.played),
            "before": reviewed.before.score(),
            "after": reviewed.after.score(),
            "verdict": review::verdict_name(reviewed.verdict),
            "best": reviewed.best.as_ref().map(|best| moves(game, best)),
        });
        if reviewed.verdict == Verdict::Blunder {
            entry["refutation"] = moves(game, &reviewed.refutation);
            entry["punished"] = reviewed.punished.into();
        }
        entry
    };
    json!({
        "moves": reviewed.iter().enumerate().map(entry).collect::<Vec<_>>(),
        "last_blunder": review::last_blunder(reviewed).map(|index| index + 1),
    })
}
