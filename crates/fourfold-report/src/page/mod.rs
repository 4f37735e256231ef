//! What the page asks. Every request carries its whole game, so the server keeps no state of it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use fourfold::{Analysis, Choice, Detail, Game, Player, Query, ReadError, Reader, Record, Remedy, ReviewedMove};
use serde::Deserialize;
use serde_json::{Value, json};

use super::searches::Searches;
use crate::args::LevelName;
use crate::games::{Frontend, Move};
use crate::render::{chart, review, words};

const SOLVING_TIME: Duration = Duration::from_secs(20);
const REVIEWING_TIME: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
struct Request {
    /// A record or a grid. Empty text is the empty board.
    text: String,
    size: String,
    /// Who moves first from a grid: 0 or 1.
    turn: Option<u8>,
    /// How many of the record's moves to make. All of them by default.
    ply: Option<usize>,
    /// A move to make next, in place of the rest.
    play: Option<String>,
    level: Option<LevelName>,
    seed: Option<u64>,
}

/// The body of an answer with status 400.
struct Refusal(Value);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::BAD_REQUEST, Json(json!({"error": self.0}))).into_response()
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self(json!({"message": error.to_string()}))
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let (text, span) = error.excerpt();
        let advice = match error.remedy() {
            Some(Remedy::Size(size)) => format!(" If the board really is {size}, set that size first."),
            _ => String::new(),
        };
        let excerpt = [&text[..span.start], &text[span.clone()], &text[span.end..]];
        Self(
            json!({"message": format!("Line {}: {}.{advice}", error.line(), error.message().trim_end_matches('?')), "excerpt": excerpt}),
        )
    }
}

struct Loaded<F: Frontend> {
    game: F,
    record: Record<F::Position>,
    notes: Vec<String>,
}

impl Request {
    fn load<F: Frontend>(&self) -> Result<Loaded<F>, Refusal> {
        let read = |turn: Option<Player>| -> anyhow::Result<_> {
            let game = F::sized(&self.size, turn)?;
            let mut reader = Reader::new(self.text.as_bytes());
            let record = if self.text.is_empty() { Ok(game.start()) } else { game.read(&mut reader) };
            Ok(record.map(|record| Loaded { game, record, notes: reader.take_notes() }))
        };
        match read(self.turn.map(|turn| if turn == 0 { Player::First } else { Player::Second }))? {
            // A cheat's board may have any counts of discs, and there Red is the one to move.
            Err(error) if error.remedy() == Some(Remedy::Turn) => {
                let mut loaded = read(Some(Player::First))??;
                loaded.notes.push(format!("{}, so {} is given the move", error.message(), F::NAMES[0]));
                Ok(loaded)
            }
            loaded => Ok(loaded?),
        }
    }

    fn so_far<G: Game>(&self, record: &Record<G>) -> Record<G> {
        record.up_to(self.ply.unwrap_or(usize::MAX))
    }
}

pub fn routes<F: Frontend>() -> Router<Arc<Searches>> {
    let route = |action: &str| format!("/api/{}/{action}", F::NAME);
    Router::new()
        .route(&route("view"), post(view::<F>))
        .route(&route("solve"), post(solve::<F>))
        .route(&route("review"), post(review::<F>))
        .route(&route("choose"), post(choose::<F>))
}

fn move_view<F: Frontend>(game: &F, choice: Move<F>) -> Value {
    json!({"word": game.label(choice), "at": game.move_json(choice), "phrase": game.phrase(&[choice])})
}

async fn view<F: Frontend>(Json(request): Json<Request>) -> Result<Json<Value>, Refusal> {
    let Loaded { game, mut record, notes } = request.load::<F>()?;
    let mut shown = request.so_far(&record);
    if let Some(word) = &request.play {
        let choice = game.parse_move(word)?;
        let follows_record = record.moves().get(shown.moves().len()).is_some_and(|&(_, next)| next == choice);
        shown.play(choice).map_err(anyhow::Error::from)?;
        if !follows_record {
            record = shown.clone();
        }
    }
    let made = |&(player, choice): &(Player, Move<F>)| {
        let mut view = move_view(&game, choice);
        view["player"] = (player as usize).into();
        view
    };
    let position = shown.position();
    Ok(Json(json!({
        "text": game.write(&record),
        "turn": record.up_to(0).position().to_move() as usize,
        "notes": notes,
        "names": F::NAMES,
        "moves": record.moves().iter().map(made).collect::<Vec<_>>(),
        "ply": shown.moves().len(),
        "status": words::status::<F>(position),
        "toMove": position.to_move() as usize,
        "legal": position.moves().into_iter().map(|choice| move_view(&game, choice)).collect::<Vec<_>>(),
        "board": game.page_view(&shown),
    })))
}

async fn solve<F: Frontend>(
    State(searches): State<Arc<Searches>>,
    Json(request): Json<Request>,
) -> Result<Response, Refusal> {
    let Loaded { game, record, .. } = request.load::<F>()?;
    let position = request.so_far(&record).position().clone();
    let update = move |position: &F::Position, analysis: &Analysis<Move<F>>, done: bool| {
        let value = |&(choice, bounds): &(Move<F>, fourfold::Bounds)| {
            let value = json!({
                "text": words::value(bounds),
                "outcome": bounds.outcome().map(words::outcome),
                "best": bounds.lower() >= analysis.bounds.upper(),
                "words": words::proven::<F>(position, bounds),
            });
            (game.label(choice), value)
        };
        let estimate =
            if let Some(Choice::Estimate(choice)) = analysis.best { Some(move_view(&game, choice)) } else { None };
        json!({
            "done": done,
            "summary": words::proven::<F>(position, analysis.bounds),
            "settled": analysis.bounds.outcome().is_some(),
            "values": analysis.moves.iter().filter(|(_, bounds)| bounds.outcome().is_some()).map(value).collect::<serde_json::Map<_, _>>(),
            "estimate": estimate,
        })
    };
    let search = searches.stream(SOLVING_TIME, move |solver, limits, updates| {
        let mut query = Query::default();
        (query.detail, query.limits) = (Detail::EveryMove, limits);
        let analysis =
            solver.solve(&position, &query, |so_far| updates.offer(|| Some(update(&position, so_far, false))))?;
        Ok(update(&position, &analysis, true))
    });
    Ok(search.await)
}

async fn review<F: Frontend>(
    State(searches): State<Arc<Searches>>,
    Json(request): Json<Request>,
) -> Result<Response, Refusal> {
    let Loaded { game, record, .. } = request.load::<F>()?;
    let search = searches.stream(REVIEWING_TIME, move |solver, limits, updates| {
        let update = |moves: &[ReviewedMove<Move<F>>], done: bool| {
            let entry = |reviewed: &ReviewedMove<_>| json!({"verdict": review::verdict_name(reviewed.verdict), "remark": review::remark(&game, reviewed), "score": chart::proven_score(reviewed)});
            json!({
                "done": done,
                "story": review::story(&game, &record, moves),
                "accuracy": ([Player::First, Player::Second].map(|player| review::accuracy::<F>(player, moves))),
                "moves": moves.iter().map(entry).collect::<Vec<_>>(),
            })
        };
        let moves = solver.review(&record, &limits, |so_far| updates.offer(|| Some(update(so_far, false))))?;
        Ok(update(&moves, true))
    });
    Ok(search.await)
}

async fn choose<F: Frontend>(
    State(searches): State<Arc<Searches>>,
    Json(request): Json<Request>,
) -> Result<Response, Refusal> {
    let Loaded { game, record, .. } = request.load::<F>()?;
    let (position, level) =
        (request.so_far(&record).position().clone(), request.level.unwrap_or(LevelName::Full).level());
    let search = searches.stream(F::THINKING_TIME, move |solver, limits, updates| {
        let choice = solver.choose(&position, level, request.seed.unwrap_or(0), &limits, |_| updates.offer(|| None))?;
        Ok(json!({"done": true, "move": move_view(&game, choice.get()), "proven": matches!(choice, Choice::Proven(_))}))
    });
    Ok(search.await)
}
