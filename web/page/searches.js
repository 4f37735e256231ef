// Runs the searches that the scene needs, and stops those that it no longer does.

import { advance, awaitsComputer, computerSide } from "./model/game.js";
import { wordsTo } from "./model/tree.js";
import { follow } from "./solver/ask.js";
import { complain } from "./view/notices.js";

/** @import {Game} from "./model/game.js" */
/** @import {Scene} from "./model/scene.js" */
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
  steer({ game, view, valued, solution, reviewed, review, findingAt }) {
    const [session, position] = [this.#session, findingAt(game.at)];
    // A hidden tab gives its processor, and its connection to the server, to the one in view.
    const needsValues = valued && !solution?.done && !document.hidden;
    this.#values.run(needsValues ? position : null, (signal) => {
      const hear = (/** @type {Scene["solution"]} */ found) => {
        position.solution = found;
        session.redraw();
      };
      return follow(game.kind, "solve", requestFor(game, game.at), hear, signal);
    });
    // In practice only the move that was tried is reviewed.
    const tried = game.practice?.tried ?? null;
    const end = tried ?? game.tip;
    const needsReview = game.practice
      ? tried !== null && !findingAt(tried).isJudged
      : reviewed && !review?.done && view.moves.length > 0;
    this.#review.run(needsReview ? findingAt(end) : null, (signal) => {
      const hear = (/** @type {NonNullable<Scene["review"]>} */ found) => {
        session.findings.addReview(game, end, found);
        session.redraw();
      };
      const request = requestFor(game, end);
      return follow(
        game.kind,
        "review",
        { ...request, skip: tried === null ? 0 : request.moves.length - 1 },
        hear,
        signal,
      );
    });
    // While a person thinks, the top level fills its table with replies. Nothing of that is shown.
    const isTheirTurn = computerSide(game) !== null && game.at === game.tip && !awaitsComputer(game, view);
    const ponders = isTheirTurn && game.settings.level === "full" && !view.finished && !view.unsolvable;
    this.#pondering.run(ponders && !document.hidden ? position : null, (signal) =>
      follow(game.kind, "solve", requestFor(game, game.at), () => {}, signal),
    );
    this.#move.run(awaitsComputer(game, view) ? game : null, (signal) => this.#answer(game, view.toMove, signal));
  }

  /**
   * @param {Game} game
   * @param {number} player
   * @param {AbortSignal} signal
   */
  async #answer(game, player, signal) {
    const { level } = game.settings;
    const request = { ...requestFor(game, game.at), level, seed: Math.floor(Math.random() * 2 ** 32) };
    const pause = new Promise((resolve) => setTimeout(resolve, COMPUTER_PAUSE_MS));
    const [choice] = await Promise.all([follow(game.kind, "choose", request, () => {}, signal), pause]);
    if (!choice) return;
    const move = { ...choice.move, player, estimated: level === "full" && !choice.proven };
    await this.#session.change((now) => (now === game ? advance(game, move) : now));
  }
}
