//! OpenSpiel's games, serialised or as a Kaggle episode. Each has a name, parameters and numbered actions.

use super::format::Item;
use super::json::{self, Value};
use super::{AnyLines, MOST_LINES, Notes, ReadError, Remedy, TextLine, quoted};
use crate::{Game, Record, RuleError};

/// Parameters that do not change the rules.
const HARMLESS_PARAMETERS: [&str; 2] = ["egocentric_obs_tensor", "utility_margin"];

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

/// Whether the item is a serialised game, or an episode of one of OpenSpiel's games.
pub(crate) fn is_in<S>(item: &Item<'_, S>) -> bool {
    match item.document {
        Some(episode) => game_string(episode).is_some(),
        None => begins(item.first()),
    }
}

/// How many lines the serialised game at the front of a batch has.
pub(crate) fn length(lines: &mut AnyLines<'_>) -> usize {
    let mut has_game = lines.line(0).data == "[Game]";
    let mut end = 1;
    while end <= MOST_LINES
        && let Some(line) = lines.peek(end)
    {
        let begins_another = line.data == "[Meta]" || (line.data == "[Game]" && has_game) || line.is_document();
        if begins_another {
            break;
        }
        has_game |= line.data == "[Game]";
        end += 1;
    }
    end
}

fn game_string(episode: &Value) -> Option<String> {
    let settings = &episode["configuration"];
    // When an episode has a game string, its parameters are only the defaults.
    let strings = [&episode["info"]["openSpielGameStringResolved"], &settings["openSpielGameString"]];
    if let Some(string) = strings.into_iter().filter_map(Value::text).find(|string| string.contains('=')) {
        return Some(string.to_owned());
    }
    let name = settings["openSpielGameName"].text()?;
    let Value::Fields(parameters) = &settings["openSpielGameParameters"] else { return Some(name.to_owned()) };
    let pairs: Vec<String> = parameters.iter().map(|(key, value)| format!("{key}={value}")).collect();
    Some(format!("{name}({})", pairs.join(",")))
}

/// Whether a Kaggle agent with this status has lost by forfeit.
pub(crate) fn is_forfeit(status: &str) -> bool {
    matches!(status, "INVALID" | "ERROR" | "TIMEOUT")
}

fn forfeit_note(moves: usize, cause: &str) -> String {
    format!("the episode ends after move {moves} with a forfeit ({cause})")
}

fn action<'a>(text: &str, line: TextLine<'a>) -> Result<(usize, TextLine<'a>), ReadError> {
    let fault = |_| line.refuse(format!("expected the number of an OpenSpiel action, not {}", quoted(text)));
    Ok((text.trim().parse().map_err(fault)?, line))
}

impl<'a> Played<'a> {
    /// Reads an item for which [`is_in`] holds.
    pub fn of<S>(item: &Item<'a, S>, notes: &mut Notes) -> Result<Self, ReadError> {
        match item.document {
            Some(episode) => Self::in_episode(episode, item.first(), notes),
            None => Self::serialised(item.lines),
        }
    }

    fn in_episode(episode: &Value, head: TextLine<'a>, notes: &mut Notes) -> Result<Self, ReadError> {
        let Some(history) = episode["info"]["actionHistory"].list() else {
            return Err(head.refuse("the episode has no `info.actionHistory`"));
        };
        let actions = history.iter().map(|value| action(&value.to_string(), head)).collect::<Result<_, _>>()?;

        let mut statuses = episode["statuses"].list().into_iter().flatten().filter_map(Value::text);
        let forfeit = statuses.find(|status| is_forfeit(status));
        if let Some(status) = forfeit {
            notes.add_at(head, forfeit_note(history.len(), status), None);
        }
        let mut rewards = episode["rewards"].list().into_iter().flatten();
        let has_loser = forfeit.is_none() && rewards.any(|reward| matches!(reward, Value::Number(..0.0)));
        Ok(Self { game: game_string(episode).unwrap_or_default(), head, starting_state: None, actions, has_loser })
    }

    fn serialised(lines: &[TextLine<'a>]) -> Result<Self, ReadError> {
        let is_meta = |line: &&TextLine<'_>| line.data == "[Meta]" || line.data.starts_with("Version:");
        let game = &lines[lines.iter().take_while(is_meta).count()..];
        let [TextLine { data: "[Game]", .. }, head, TextLine { data: "[State]", .. }, ref state @ ..] = *game else {
            return Err(lines[0].refuse("an OpenSpiel game has the lines `[Game]`, its name, and `[State]`"));
        };

        let mut played =
            Self { game: head.data.to_owned(), head, starting_state: None, actions: Vec::new(), has_loser: false };
        for &line in state {
            match line.data.split_once('=') {
                Some(("starting_state", text)) if played.actions.is_empty() => {
                    played.starting_state = Some(json::parse(text, line.number)?);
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
        let call = self.game.strip_suffix(')').and_then(|call| call.split_once('('));
        let (name, pairs) = call.unwrap_or((&self.game, ""));
        let name = name.trim_end_matches("_proxy");
        if name != wanted {
            let error = self.head.refuse(format!("this is a game of OpenSpiel's {}, not of `{wanted}`", quoted(name)));
            let is_ours = matches!(name, "connect_four" | "dots_and_boxes");
            return Err(error.remedied_by(is_ours.then_some(Remedy::OtherGame)));
        }

        let mut values = parameters.map(|(_, default)| default);
        for pair in pairs.split_terminator(',') {
            let (key, value) = pair.trim().split_once('=').unwrap_or_default();
            match (parameters.iter().position(|&(name, _)| name == key), value.trim().parse()) {
                (Some(index), Ok(value)) => values[index] = value,
                _ if HARMLESS_PARAMETERS.contains(&key) => {}
                _ => return Err(self.head.refuse(format!("{} is not a valid parameter of `{wanted}`", quoted(pair)))),
            }
        }
        Ok(values)
    }

    /// Plays the actions from `start`. `choice` gives the move that an action stands for.
    pub fn record<G: Game>(
        &self,
        start: G,
        notes: &mut Notes,
        choice: impl Fn(usize) -> Option<G::Move>,
    ) -> Result<Record<G>, ReadError> {
        let mut record = Record::new(start);
        for (number, &(action, line)) in (1..).zip(&self.actions) {
            let played = choice(action).ok_or_else(RuleError::off_board).and_then(|choice| record.play(choice));
            played.map_err(|error| line.breaks(&format!("move {number}, action {action}: "), &error))?;
        }
        // After an illegal move, Kaggle marks both agents as `DONE`, and leaves the move out of the history.
        if self.has_loser && record.position().ending().is_none() {
            notes.add_at(self.head, forfeit_note(self.actions.len(), "an illegal move"), None);
        }
        Ok(record)
    }
}
