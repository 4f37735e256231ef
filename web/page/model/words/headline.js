// The state of the game, which stands above the board.

import { lastOwnMove } from "../playing.js";
import { MOVERS, closed, count, result, who } from "./phrases.js";

/** @import {View} from "../../solver/schema.js" */
/** @import {Game} from "../game.js" */
/** @import {Scene} from "../scene.js" */

/** @typedef {{title: string, detail: string}} Headline */

const LOOKING_BACK = "This game is over. A move here starts another.";

/**
 * @param {Scene} scene
 * @returns {Headline}
 */
export function headline(scene) {
  const own = scene.learning?.words ?? scene.editor;
  if (own) return { title: own.title, detail: own.detail };

  const { activity } = scene.state;
  const { view } = scene.position;
  switch (activity.type) {
    case "task":
      return { title: view.board.task.headline, detail: view.board.task.answer.trimEnd() };
    case "playing":
      if (view.legal.length === 0) {
        return { title: result(scene.game, view), detail: `The game ended after ${count(view.ply, "move")}.` };
      }
      return scene.position.isOver ? { title: view.status, detail: LOOKING_BACK } : turn(scene);
    default:
      return { title: view.status, detail: outlook(scene) };
  }
}

/** @param {Scene} scene */
function outlook({ position: { view }, values: { areShown, isSearching, solution } }) {
  if (view.unsolvable) return "The solver does not take this size.";
  if (!areShown) return "";
  if (solution?.settled) {
    const control = solution.control === null ? "" : ` ${view.names[solution.control]} has control.`;
    return `${solution.summary} with best play.${control}`;
  }
  if (isSearching || !solution) return solution?.outlook ? `${solution.outlook}. Searching…` : "Searching for a proof…";

  const known = solution.outlook || solution.summary;
  return solution.estimate ? `${known}. Estimated best: ${solution.estimate.name}.` : `${known}.`;
}

/**
 * @param {Scene} scene
 * @returns {Headline}
 */
function turn({ state, game, position: { view, isThinking } }) {
  const { computer } = game.players;
  const name = view.names[view.toMove];
  const again = extraTurn(game, view);
  if (computer === null) return { title: `${name} to move`, detail: again };

  if (view.toMove !== computer) {
    if (again) return { title: "Your move again", detail: again };
    return { title: "Your move", detail: `You are ${name}.` };
  }

  if (isThinking) return { title: "The computer is thinking…", detail: again };
  const detail = lastOwnMove(state) === undefined ? "" : "A move here takes back your last one.";
  return { title: "The computer moved next", detail };
}

/**
 * Why the same player moves again, or nothing.
 * @param {Game} game
 * @param {View} view
 */
function extraTurn(game, view) {
  const deed = closed(view);
  if (!deed) return "";
  const mover = who(game, view, view.toMove);
  const verb = mover === MOVERS.visitor ? "move" : "moves";
  return `${mover} ${deed}, and ${verb} again.`;
}
