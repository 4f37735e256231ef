// Runs the searches that the scene needs, and stops those that it no longer does.

import { reply } from "./model/controls.js";
import { placeOf } from "./model/state.js";
import { wordsTo } from "./model/tree.js";
import { follow } from "./solver/ask.js";
import { complain } from "./view/notices.js";

/** @import {Game} from "./model/game.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {State} from "./model/state.js" */
/** @import {Session} from "./session.js" */

/** Long enough to see one's own move before the computer's. */
const COMPUTER_PAUSE_MS = 300;

/** A search waits so long, to leave the processor to the click that asked for it. */
const PAINTING_MS = 50;

/** A place for one search at a time. */
class Slot {
  /** @type {unknown} */
  #subject = null;
  #stop = new AbortController();

  /**
   * @param {unknown} subject The search goes on for as long as this is the same. With null, none runs.
   * @param {(signal: AbortSignal) => Promise<unknown>} search
   */
  run(subject, search) {
    if (subject === this.#subject) return;
    this.#stop.abort();
    [this.#subject, this.#stop] = [subject, new AbortController()];
    const { signal } = this.#stop;
    if (subject !== null) setTimeout(() => signal.aborted || search(signal).catch(complain), PAINTING_MS);
  }
}

/**
 * The question about one position of a game.
 * @param {Game} game
 * @param {number} node
 */
export function requestFor({ start, tree }, node) {
  return { ...start, moves: wordsTo(tree, node) };
}

export class Searches {
  #values = new Slot();
  #review = new Slot();
  #move = new Slot();
  #pondering = new Slot();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Scene} scene */
  steer({ state, game, at, view, mode, solving, reviewing, isThinking, findingAt }) {
    const [session, position] = [this.#session, findingAt(at)];
    // A hidden tab gives its processor, and its connection to the server, to the one in view.
    this.#values.run(solving && !document.hidden ? position : null, (signal) => {
      const hear = (/** @type {Scene["solution"]} */ found) => {
        position.solution = found;
        session.redraw();
      };
      return follow(game.kind, "solve", requestFor(game, at), hear, signal);
    });
    const { end = at, isWhole = false } = reviewing ?? {};
    const request = requestFor(game, end);
    const question = { ...request, skip: isWhole ? 0 : request.moves.length - 1 };
    this.#review.run(reviewing && JSON.stringify(question), (signal) => {
      const hear = (/** @type {NonNullable<Scene["review"]>} */ found) => {
        session.findings.addReview(game, end, found);
        session.redraw();
      };
      return follow(game.kind, "review", question, hear, signal);
    });
    // While a person thinks, the top level fills its table with replies. Nothing of that is shown.
    const isTheirTurn = mode === "play" && game.players.computer !== null && at === game.main && !isThinking;
    const ponders = isTheirTurn && game.players.level === "full" && !view.finished && !view.unsolvable;
    this.#pondering.run(ponders && !document.hidden ? position : null, (signal) =>
      follow(game.kind, "solve", requestFor(game, at), () => {}, signal),
    );
    this.#move.run(isThinking ? state : null, (signal) => this.#answer(state, view.toMove, signal));
  }

  /**
   * @param {State} state
   * @param {number} player
   * @param {AbortSignal} signal
   */
  async #answer(state, player, signal) {
    const { game, activity } = state;
    const level = activity.type === "playing" ? game.players.level : "full";
    const request = { ...requestFor(game, placeOf(state).at), level, seed: Math.floor(Math.random() * 2 ** 32) };
    const pause = new Promise((resolve) => setTimeout(resolve, COMPUTER_PAUSE_MS));
    const [choice] = await Promise.all([follow(game.kind, "choose", request, () => {}, signal), pause]);
    if (!choice) return;
    const move = { ...choice.move, player, estimated: level === "full" && !choice.proven };
    await this.#session.change((now) => (now.state === state ? reply(now, move) : null));
  }
}
