//! OpenSpiel's games, serialised or as a Kaggle episode: a name, parameters and numbered actions.

use super::{AnyReader, Document, Place, ReadError, ReadErrorKind, Remedy, TextLine, Value, quoted};
use crate::{Game, Record, RuleError};

pub(crate) struct Played {
    /// `connect_four`, `dots_and_boxes` or another.
    name: String,
    parameters: Value,
    /// Each with the error that points at it.
    actions: Vec<(usize, ReadError)>,
    /// Points at the name.
    head: ReadError,
}

fn is_section(line: TextLine<'_>, name: &str) -> bool {
    line.data.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) == Some(name)
}

/// Whether a serialised game begins at this line.
pub(crate) fn begins(line: TextLine<'_>) -> bool {
    is_section(line, "Meta") || is_section(line, "Game")
}

impl Played {
    /// The game of a Kaggle episode, if the document is one of OpenSpiel's.
    pub fn in_episode(document: &Document, reader: &mut AnyReader<'_>) -> Result<Option<Self>, ReadError> {
        let (episode, head) = (&document.value, document.error(""));
        let Some(name) = episode["configuration"]["openSpielGameName"].text() else { return Ok(None) };
        let history = episode["info"]["actionHistory"]
            .list()
            .ok_or_else(|| document.error("the episode has no `info.actionHistory`"))?;
        let action = |value: &Value| match value.whole_number() {
            Some(action) => Ok((action, head.clone())),
            None => Err(document.error(format!("{} in `actionHistory` is not an action", quoted(&value.to_string())))),
        };
        let actions: Vec<_> = history.iter().map(action).collect::<Result<_, _>>()?;
        if let Some(status) =
            episode["statuses"].list().into_iter().flatten().filter_map(Value::text).find(|status| is_forfeit(status))
        {
            reader.note(
                format!(
                    "line {}: the episode ends after move {} with a forfeit ({status})",
                    document.line(),
                    actions.len()
                ),
                None,
            );
        }
        Ok(Some(Self {
            name: name.to_owned(),
            parameters: episode["configuration"]["openSpielGameParameters"].clone(),
            actions,
            head,
        }))
    }

    /// Reads the serialised game that begins at the line in hand. In a batch it ends at the next.
    pub fn serialised(reader: &mut AnyReader<'_>, place: Place) -> Result<Self, ReadError> {
        reader.mark_origin();
        let (mut game, mut failure, mut sections) = (None, None, [false; 2]);
        let lines = &mut reader.lines;
        sections[0] = is_section(lines.line(), "Game");
        while lines.advance()? {
            let line = lines.line();
            if place == Place::Batch && (lines.at_document() || is_section(line, "Meta") || sections[0] && begins(line))
            {
                lines.hold();
                break;
            }
            let fault =
                |expected: &str| Some(line.error(line.data, format!("expected {expected} of an OpenSpiel game")));
            match (sections, &mut game) {
                ([false, _], _) => sections[0] = is_section(line, "Game"),
                (_, None) => game = Some(Self::named(line)),
                ([_, false], _) if is_section(line, "State") => sections[1] = true,
                ([_, false], _) => failure = failure.or_else(|| fault("the `[State]`")),
                (_, Some(game)) => match line.data.parse() {
                    Ok(action) if game.actions.len() < 2048 => {
                        game.actions.push((action, line.error(line.data, String::new())))
                    }
                    _ => failure = failure.or_else(|| fault("the number of an action")),
                },
            }
        }
        match (failure, game.filter(|_| sections[1])) {
            (None, Some(game)) => Ok(game),
            (failure, _) => Err(failure.unwrap_or_else(|| {
                reader.refuse("this OpenSpiel game lacks its `[Game]` or its `[State]`").of_kind(ReadErrorKind::Syntax)
            })),
        }
    }

    /// Reads `name(key=value,…)`. A parameter that is damaged spoils the name, to be refused with it.
    fn named(line: TextLine<'_>) -> Self {
        const KNOWN: &str = "columns egocentric_obs_tensor num_cols num_rows rows utility_margin x_in_row";
        let parameter = |pair: &str| {
            let (key, value) = pair.split_once('=')?;
            Some((KNOWN.split(' ').find(|&known| known == key.trim())?, Value::Text(value.to_owned())))
        };
        let call = line.data.strip_suffix(')').and_then(|call| call.split_once('(')).and_then(|(name, pairs)| {
            Some((name, pairs.split_terminator(',').map(parameter).collect::<Option<Vec<_>>>()?))
        });
        let (name, parameters) = call.unwrap_or((line.data, Vec::new()));
        Self {
            name: name.to_owned(),
            parameters: Value::Fields(parameters),
            actions: Vec::new(),
            head: line.error(line.data, String::new()),
        }
    }

    pub fn error(&self, message: String) -> ReadError {
        self.head.clone().saying(message)
    }

    pub fn broken_rule(&self, error: &RuleError) -> ReadError {
        self.error(error.to_string()).breaking(error.kind())
    }

    /// Refuses any game but `wanted`.
    pub fn expect(&self, wanted: &str) -> Result<(), ReadError> {
        let name = self.name.trim_end_matches("_proxy");
        let remedy = ["connect_four", "dots_and_boxes"].contains(&name).then_some(Remedy::OtherGame);
        match name == wanted {
            true => Ok(()),
            false => Err(self
                .error(format!("this is a game of OpenSpiel's {}, not of `{wanted}`", quoted(name)))
                .remedied_by(remedy)),
        }
    }

    pub fn parameter(&self, name: &str, default: usize) -> Result<usize, ReadError> {
        let number = self.parameters.get(name).map_or(Some(default), Value::whole_number);
        number.ok_or_else(|| self.error(format!("`{name}` is not a whole number")))
    }

    /// Plays the actions from `start`. `choice` gives the move that an action stands for.
    pub fn record<G: Game>(self, start: G, choice: impl Fn(usize) -> Option<G::Move>) -> Result<Record<G>, ReadError> {
        let mut record = Record::new(start);
        for (number, (action, place)) in (1..).zip(self.actions) {
            let played = choice(action).ok_or_else(RuleError::off_board).and_then(|choice| record.play(choice));
            played.map_err(|error| {
                place.saying(format!("move {number}, action {action}: {error}")).breaking(error.kind())
            })?;
        }
        Ok(record)
    }
}

/// Whether a Kaggle agent with this status has lost by forfeit.
pub(crate) fn is_forfeit(status: &str) -> bool {
    matches!(status, "INVALID" | "ERROR" | "TIMEOUT")
}
