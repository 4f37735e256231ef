// What each control does in a scene. A control that has nothing to do gives null, and the page hides or disables it.

import { EDITOR_CONTROLS, clickInEditor } from "./editor/controls.js";
import { practise } from "./exercise/activity.js";
import { LEARNING_CONTROLS, clickInExercise } from "./exercise/controls.js";
import { isMistake } from "./findings.js";
import * as playing from "./playing.js";
import * as states from "./state.js";
import { ROOT } from "./tree.js";

/** @import {Played} from "../solver/schema.js" */
/** @import {Scene} from "./scene.js" */
/** @import {State} from "./state.js" */

/** @typedef {(scene: Scene) => State | null} Control */

/** @type {Record<string, Control>} */
const GAME_CONTROLS = {
  first: (scene) => step(scene, -Infinity),
  previous: (scene) => step(scene, -1),
  next: (scene) => step(scene, 1),
  last: (scene) => step(scene, Infinity),

  undo({ state, mode, position }) {
    if (mode !== "play" || playing.lastOwnMove(state) === undefined) return null;
    return playing.undo(state, position);
  },

  return(scene) {
    if (!isInVariation(scene)) return null;
    return states.show(scene.state, scene.mode, states.placeInGame(scene.state));
  },

  promote: (scene) => (hasOwnMoves(scene) ? states.promote(scene.state, scene.position) : null),
  delete: (scene) => (hasOwnMoves(scene) ? states.deleteVariation(scene.state) : null),

  why({ state, position: { at }, review, mistake }) {
    if (mistake.explained !== null || states.isDefending(state) || at === ROOT) return null;
    const judgement = review.judgementOf(at);
    if (!judgement?.reason && !judgement?.line.length) return null;
    return states.examine(state, at);
  },

  "show-plan"({ state, game, mode, position: { view }, values, mistake }) {
    const isAtRest = state.activity.type === "analysing" && mistake.explained === null;
    const mayBeWon = view.legal.length > 0 && !view.unsolvable && values.solution?.outcome !== "draw";
    return game.kind === "connect4" && mode === "analyse" && isAtRest && mayBeWon ? states.showPlan(state) : null;
  },

  "hide-plan"({ state }) {
    return state.activity.type === "planning" ? states.leavePlan(state, state.activity.origin) : null;
  },

  "show-line"({ state, mistake: { explained, line } }) {
    // The line's first move is the mistake itself.
    return explained === null || line.length < 2 ? null : states.illustrate(state, explained, line);
  },

  "show-better"({ state, mistake: { explained, reason } }) {
    if (explained === null || !reason || reason.better.length === 0) return null;
    return states.illustrate(state, explained, reason.better);
  },

  practise({ state, game, position, review }) {
    return review.blunders.length > 0 && position.tip === game.main ? practise(state, review.blunders) : null;
  },
};

/** @param {Scene} scene */
function controlsIn({ learning, editor }) {
  if (learning) return LEARNING_CONTROLS;
  return editor ? EDITOR_CONTROLS : GAME_CONTROLS;
}

/**
 * The controls of every activity, by the ids of their buttons.
 * @type {Record<string, Control>}
 */
export const CONTROLS = {};
for (const id of Object.keys({ ...GAME_CONTROLS, ...LEARNING_CONTROLS, ...EDITOR_CONTROLS })) {
  CONTROLS[id] = (scene) => controlsIn(scene)[id]?.(scene) ?? null;
}

/**
 * @param {Scene} scene
 * @param {number} by
 */
function step({ state }, by) {
  const next = states.step(state, by);
  return next === state ? null : next;
}

/** @param {Scene} scene */
function isInVariation({ state, game, mode, position }) {
  return mode !== "play" && state.activity.type !== "planning" && position.tip !== game.main;
}

/**
 * Whether a variation is shown that is more than a beginning of the played line.
 * @param {Scene} scene
 */
function hasOwnMoves(scene) {
  return isInVariation(scene) && states.placeInGame(scene.state).at !== scene.position.tip;
}

/**
 * Selects a move in the list, the graph or the story. A mistake is shown before it was made.
 * @param {Scene} scene
 * @param {number} node
 */
export function select({ state, game, review }, node) {
  if (!game.tree[node]) return null;
  const judgement = review.judgementOf(node);
  return isMistake(judgement) || judgement?.reason ? states.examine(state, node) : states.visit(state, node);
}

/**
 * Makes the move that was clicked on the board.
 * @param {Scene} scene
 * @param {string} word
 */
export function click(scene, word) {
  if (scene.learning) return clickInExercise(scene, word);
  if (scene.editor) return clickInEditor(scene, word);

  const { state, position, plan } = scene;
  const { view } = position;
  const legal = view.legal.find((move) => move.word === word);
  if (!legal || position.isThinking) return null;

  const move = { ...legal, player: view.toMove };
  // A plan is proven only while the solver makes the winner's moves.
  if (states.isDefending(state) && plan.whole?.player !== move.player) return states.defend(state, move);
  if (state.activity.type === "playing") return playing.play(state, move, position);
  return states.explore(state, move);
}

/**
 * Makes the move that the computer has chosen, in a scene in which it was thinking.
 * @param {Scene} scene
 * @param {Played} move
 */
export function reply({ state, position: { tip } }, move) {
  if (states.isDefending(state)) return states.defend(state, move);
  return playing.moveFrom(state, tip, move, { isOver: false });
}
