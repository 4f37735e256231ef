//! OpenSpiel's games, serialised or as a Kaggle episode. Each has a name, parameters and numbered actions.

use super::items::MOST_LINES;
use super::{AnyLines, Context, ReadError, Remedy, TextLine, Value, json, quoted};
use crate::{Game, Record, RuleError};

pub(crate) struct Played<'a> {
    /// The game string, such as `connect_four(rows=5,columns=6)`, and the line that has it.
    game: String,
    pub head: TextLine<'a>,
    /// The position before the first action, unless it is the empty board.
    pub starting_state: Option<Value>,
    actions: Vec<(usize, TextLine<'a>)>,
    /// Whether Kaggle gave one agent a loss, without a status that says why.
    has_loser: bool,
}

/// Whether a serialised game begins at this line.
pub(crate) fn begins(line: TextLine<'_>) -> bool {
    matches!(line.data, "[Meta]" | "[Game]")
}

/// How many lines the serialised game at the front of a batch has.
pub(super) fn length(lines: &mut AnyLines<'_>) -> usize {
    let mut has_game = lines.line(0).data == "[Game]";
    let mut is_past = |line: TextLine<'_>| {
        let is_second = line.data == "[Game]" && std::mem::replace(&mut has_game, true);
        is_second || line.data == "[Meta]" || matches!(line.opaque, Some(Ok(_)))
    };
    (1..=MOST_LINES).find(|&index| lines.peek(index).is_none_or(&mut is_past)).unwrap_or(MOST_LINES + 1)
}

/// Whether a Kaggle agent with this status has lost by forfeit.
pub(crate) fn is_forfeit(status: &str) -> bool {
    matches!(status, "INVALID" | "ERROR" | "TIMEOUT")
}

fn action<'a>(text: &str, line: TextLine<'a>) -> Result<(usize, TextLine<'a>), ReadError> {
    let fault = |_| line.refuse(format!("expected the number of an OpenSpiel action, not {}", quoted(text)));
    Ok((text.trim().parse().map_err(fault)?, line))
}

impl<'a> Played<'a> {
    /// The game of a Kaggle episode, if the document is one of OpenSpiel's.
    pub fn in_episode(episode: &Value, head: TextLine<'a>, context: &mut Context) -> Result<Option<Self>, ReadError> {
        let (info, settings) = (&episode["info"], &episode["configuration"]);
        // When an episode has a game string, its parameters are only the defaults.
        let strings = [&info["openSpielGameStringResolved"], &settings["openSpielGameString"]];
        let string = strings.into_iter().filter_map(Value::text).find(|string| string.contains('='));
        let game = match (string, settings["openSpielGameName"].text(), &settings["openSpielGameParameters"]) {
            (Some(string), ..) => string.to_owned(),
            (None, Some(name), Value::Fields(fields)) => {
                format!("{name}({})", fields.iter().map(|(key, value)| format!("{key}={value},")).collect::<String>())
            }
            (None, Some(name), _) => name.to_owned(),
            (None, None, _) => return Ok(None),
        };
        let history =
            info["actionHistory"].list().ok_or_else(|| head.refuse("the episode has no `info.actionHistory`"))?;
        let actions = history.iter().map(|value| action(&value.to_string(), head)).collect::<Result<_, _>>()?;
        let mut statuses = episode["statuses"].list().into_iter().flatten().filter_map(Value::text);
        let forfeit = statuses.find(|status| is_forfeit(status));
        if let Some(status) = forfeit {
            context.note(
                head,
                format!("the episode ends after move {} with a forfeit ({status})", history.len()),
                None,
            );
        }
        let mut rewards = episode["rewards"].list().into_iter().flatten();
        let has_loser = forfeit.is_none() && rewards.any(|reward| matches!(reward, Value::Number(..0.0)));
        Ok(Some(Self { game, head, starting_state: None, actions, has_loser }))
    }

    pub fn serialised(lines: &[TextLine<'a>]) -> Result<Self, ReadError> {
        let game = lines.iter().position(|line| line.data == "[Game]").map_or(&[][..], |index| &lines[index..]);
        let [_, head, TextLine { data: "[State]", .. }, ref state @ ..] = *game else {
            return Err(lines[0].refuse("an OpenSpiel game has the lines `[Game]`, its name, and `[State]`"));
        };
        let mut played =
            Self { game: head.data.to_owned(), head, starting_state: None, actions: Vec::new(), has_loser: false };
        for &line in state {
            match line.data.split_once('=') {
                Some(("starting_state", text)) if played.actions.is_empty() => {
                    let mut parser = json::Parser::new(line.number);
                    played.starting_state = Some(parser.feed(text)?.ok_or_else(|| parser.error("it is cut short"))?.0);
                }
                // A game that is written in Python lists each action as `player:action`, and adds its private state.
                Some(("history", pairs)) => {
                    for pair in pairs.split_terminator(',') {
                        played.actions.push(action(pair.split_once(':').map_or("", |pair| pair.1), line)?);
                    }
                }
                Some(("move_number", count)) if count.parse() == Ok(played.actions.len()) => {}
                Some(("__dict__", _)) => {}
                _ => played.actions.push(action(line.data, line)?),
            }
        }
        Ok(played)
    }

    /// Checks that the game is `wanted`, and returns the values of its `parameters`, which come with their defaults.
    pub fn expect<const N: usize>(
        &self,
        wanted: &str,
        parameters: [(&str, usize); N],
    ) -> Result<[usize; N], ReadError> {
        let (name, pairs) =
            self.game.strip_suffix(')').and_then(|call| call.split_once('(')).unwrap_or((&self.game, ""));
        let name = name.trim_end_matches("_proxy");
        if name != wanted {
            let error = self.head.refuse(format!("this is a game of OpenSpiel's {}, not of `{wanted}`", quoted(name)));
            return Err(
                error.remedied_by(["connect_four", "dots_and_boxes"].contains(&name).then_some(Remedy::OtherGame))
            );
        }
        let mut values = parameters.map(|(_, default)| default);
        for pair in pairs.split_terminator(',') {
            let (key, value) = pair.trim().split_once('=').unwrap_or_default();
            match (parameters.iter().position(|&(name, _)| name == key), value.trim().parse()) {
                (Some(index), Ok(value)) => values[index] = value,
                _ if matches!(key, "egocentric_obs_tensor" | "utility_margin") => {}
                _ => return Err(self.head.refuse(format!("{} is not a valid parameter of `{wanted}`", quoted(pair)))),
            }
        }
        Ok(values)
    }

    /// Plays the actions from `start`. `choice` gives the move that an action stands for.
    pub fn record<G: Game>(
        &self,
        start: G,
        context: &mut Context,
        choice: impl Fn(usize) -> Option<G::Move>,
    ) -> Result<Record<G>, ReadError> {
        let mut record = Record::new(start);
        for (number, &(action, line)) in (1..).zip(&self.actions) {
            let played = choice(action).ok_or_else(RuleError::off_board).and_then(|choice| record.play(choice));
            played.map_err(|error| line.breaks(&format!("move {number}, action {action}: "), &error))?;
        }
        // After an illegal move, Kaggle marks both agents as `DONE`, and leaves the move out of the history.
        if self.has_loser && record.position().ending().is_none() {
            let text = format!("the episode ends after move {} with a forfeit (an illegal move)", self.actions.len());
            context.note(self.head, text, None);
        }
        Ok(record)
    }
}
