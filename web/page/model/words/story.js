// The story of the line that is shown, or what stands in for it.

import { isCheatTask, isReplayTask } from "../state.js";
import { pathTo } from "../tree.js";
import { count } from "./phrases.js";

/** @import {Scene} from "../scene.js" */

/** @param {Scene} scene */
export function story(scene) {
  const { state, game, position, review } = scene;
  const { view } = position;
  if (scene.learning || scene.editor) return "";
  if (isCheatTask(state)) {
    return "The task, from a programming contest: find the fewest drops with which Red alone makes four. The answer lists their columns.";
  }
  if (isReplayTask(state))
    return `The task, from a programming contest: say who made each move of a record, and then the score. ${replayAdvice(scene)}`;
  if (view.unsolvable) return `There is no review on ${game.start.size}. ${view.unsolvable}`;
  if (!review.isShown) return "No hints while you play. The review comes when the game ends.";
  if (view.moves.length === 0)
    return "Make a move or open a game. Each move gets a verdict, if one can be proven in time.";
  if (review.settled) return `${review.settled.story} Searching for the reasons…`;
  if (!review.final) return progress(scene);
  return review.isOutdated
    ? `${review.final.story} More has been proven since, as the list shows.`
    : review.final.story;
}

/** @param {Scene} scene */
function replayAdvice({ position: { view } }) {
  if (view.moves.length === 0) return "Open a record, or draw its lines.";
  if (view.finished) return "";
  const left = view.legal.length - (view.moves.length - view.ply);
  return `This record is unfinished, with ${count(left, "line")} left to draw.`;
}

/**
 * What has been proven of the line so far.
 * @param {Scene} scene
 */
function progress({ game, position: { tip, view }, review }) {
  const verdicts = pathTo(game.tree, tip).map((node) => review.judgementOf(node)?.verdict ?? "unproven");
  const proven = verdicts.filter((verdict) => verdict !== "unproven");
  const share = `${proven.length} of ${verdicts.length} moves proven`;
  const sentence = review.pending !== null ? `Reviewing: ${share}…` : `${share}.`;

  const last = verdicts.lastIndexOf("blunder");
  if (last < 0) return sentence;
  const { player, phrase } = view.moves[last];
  return `${sentence} The last proven blunder is move ${last + 1}, ${view.names[player]}'s ${phrase}.`;
}
