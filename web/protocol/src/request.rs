//! A request, the game in it, and why it may be refused.

use fourfold::connect4::Cell;
use fourfold::{Game, Player, ReadError, ReadErrorKind, Reader, Record, Remedy, RuleError, RuleErrorKind};
use fourfold_render::GameNotation;
use fourfold_render::json::Failure;
use serde::de::{DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Page;

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// A record or a grid. Empty text is the empty board.
    text: String,
    pub(super) size: String,
    /// Who moves first from a grid: 0 or 1.
    turn: Option<u8>,
    /// Moves that follow those of `text`.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    moves: Moves,
    /// How many of the record's moves to make. All of them by default.
    ply: Option<usize>,
    /// A move to make next, in place of the rest.
    pub(super) play: Option<String>,
    pub(super) level: Option<String>,
    pub(super) seed: Option<u64>,
    /// The only theme and the only difficulty that a puzzle may have.
    pub(super) theme: Option<String>,
    pub(super) difficulty: Option<u8>,
    /// The fours of a plan that the move to choose should keep to.
    #[serde(default)]
    pub(super) plan: Vec<[Cell; 4]>,
    /// How many of the record's first moves a review leaves out, or come before an exercise.
    #[serde(default)]
    pub(super) skip: usize,
    /// Whether a review should list the best moves of its mistakes only.
    #[serde(default)]
    pub(super) brief: bool,
    /// Whether a view should come with its threats or chains.
    #[serde(default)]
    pub(super) survey: bool,
    /// Whether a view should come with an SVG of its board.
    #[serde(default)]
    pub(super) picture: bool,
}

/// A list of moves. Only the start of an overlong list is kept, since the whole would take many times the memory of
/// its JSON. No game lasts that long, so the request is still refused for its first illegal move.
#[derive(Clone, Default)]
struct Moves(Vec<String>);

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Moves {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        const KEPT: usize = 2000;
        while let Some(word) = list.next_element()? {
            self.0.push(word);
            self.0.truncate(KEPT);
        }
        Ok(self)
    }
}

#[derive(Serialize)]
pub struct Refusal {
    message: String,
    /// The text before the fault, the fault, and the text after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    excerpt: Option<[String; 3]>,
    #[serde(skip)]
    pub(super) remedy: Option<Remedy>,
    /// The text is in a form of this game, and one of its moves or discs is impossible.
    #[serde(skip)]
    pub(super) breaks_a_rule: bool,
}

impl Refusal {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), excerpt: None, remedy: None, breaks_a_rule: false }
    }

    /// The JSON that is sent in place of an answer.
    pub fn to_json(&self) -> String {
        super::to_json(&Failure { error: self })
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::new(error)
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self::advising(&error, error.remedy().and_then(caption_for))
    }
}

/// A sentence that says which caption would mend an input.
pub(super) fn caption_for(remedy: Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::Size(size) => format!("If the board really is {size}, put “On {size} cells” above it."),
        Remedy::ZeroBased => "If columns count from 0, put “With columns from 0” above it.".to_owned(),
        Remedy::Symbols => {
            "To say what its symbols mean, put a line such as “Symbols: .,X,O” above it, with the empty cell first."
                .to_owned()
        }
        Remedy::Order(order) => format!("It can be read with “Order: {order}” above it."),
        Remedy::BoxesZeroBased => "If dots count from 0, put “With dots from 0” above it.".to_owned(),
        Remedy::BoxesTurn => "To say whose turn it is, put a line such as “A to move” above it.".to_owned(),
        _ => return None,
    })
}

impl Refusal {
    pub(super) fn advising(error: &ReadError, advice: Option<String>) -> Self {
        let (text, span) = error.excerpt();
        let advice = advice.map(|advice| format!(" {advice}")).unwrap_or_default();
        let stop = if error.message().ends_with('?') { "" } else { "." };
        Self {
            message: format!("Line {}: {}{stop}{advice}", error.line(), error.message()),
            excerpt: Some([&text[..span.start], &text[span.clone()], &text[span.end..]].map(str::to_owned)),
            remedy: error.remedy(),
            breaks_a_rule: matches!(error.kind(), ReadErrorKind::Rule(rule) if rule != RuleErrorKind::Size),
        }
    }
}

pub(super) struct Loaded<G: Page> {
    pub notation: G::Notation,
    pub record: Record<G>,
    pub notes: Vec<String>,
}

impl<G: Page> Loaded<G> {
    /// Parses a move in any notation. The answer's own notation stays as it is.
    pub fn parse_move(&self, position: &G, word: &str) -> Result<G::Move, RuleError> {
        let mut notation = self.notation;
        notation.parse_move(position, word)
    }

    /// Whether it is an empty board.
    pub fn is_blank(&self) -> bool {
        self.record.position() == G::notation_for_people(&self.record).start().position()
    }
}

/// Reads JSON, with an error that names the field at fault.
pub(super) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Refusal> {
    let invalid = |error: &dyn std::fmt::Display| Refusal::new(format!("the request is not valid: {error}"));
    let mut parser = serde_json::Deserializer::from_slice(json);
    let parsed = serde_path_to_error::deserialize(&mut parser).map_err(|error| invalid(&error))?;
    parser.end().map_err(|error| invalid(&error))?;
    Ok(parsed)
}

impl Request {
    /// Reads a request's body. An unknown field is refused, since it is most likely a misspelt one.
    pub fn from_json(json: &[u8]) -> Result<Self, Refusal> {
        parse(json)
    }

    pub(super) fn load<G: Page>(&self) -> Result<Loaded<G>, Refusal> {
        let mut loaded = self.read::<G>()?;
        for word in &self.moves.0 {
            let choice = loaded.parse_move(loaded.record.position(), word)?;
            loaded.record.play(choice)?;
        }
        Ok(loaded)
    }

    fn read<G: Page>(&self) -> Result<Loaded<G>, Refusal> {
        let turn = match self.turn {
            None => None,
            Some(0) => Some(Player::First),
            Some(1) => Some(Player::Second),
            Some(other) => return Err(Refusal::new(format!("turn must be 0 or 1, not {other}"))),
        };
        let error = match self.read_with::<G>(G::notation(&self.size, turn)?) {
            Ok(loaded) => return Ok(loaded),
            Err(error) => error,
        };
        if turn.is_some() || !matches!(error.remedy(), Some(Remedy::Turn) | None) {
            return Err(error.into());
        }

        // A cheat's board may have any counts of discs, and there Red is the one to move.
        let mut loaded = self.read_with::<G>(G::notation(&self.size, Some(Player::First))?)?;
        loaded.notes.push(format!("{}, so {} is given the move", error.message(), G::PLAYERS[0]));
        Ok(loaded)
    }

    fn read_with<G: Page>(&self, notation: G::Notation) -> Result<Loaded<G>, ReadError> {
        let mut reader = Reader::new(self.text.as_bytes());
        let record = if self.text.is_empty() { notation.start() } else { notation.read(&mut reader)? };
        Ok(Loaded { notation, record, notes: reader.take_notes() })
    }

    pub(super) fn on_size(&self, size: &str) -> Self {
        Self { size: size.to_owned(), ..self.clone() }
    }

    pub(super) fn so_far<G: Game>(&self, record: &Record<G>) -> Record<G> {
        record.up_to(self.ply.unwrap_or(usize::MAX))
    }
}
