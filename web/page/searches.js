// Runs the searches that the scene needs, and stops those that it no longer does.

import { Exercises } from "./exercises.js";
import { reply } from "./model/controls.js";
import { placeOf } from "./model/state.js";
import { Slot } from "./slot.js";
import { follow } from "./solver/ask.js";
import { HAS_WORKERS } from "./solver/transport.js";
import { requestFor } from "./views.js";

/** @import {Game} from "./model/game.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {State} from "./model/state.js" */
/** @import {Session} from "./session.js" */
/** @import {Outlook, Plan, Request, Review, Solution} from "./solver/schema.js" */

/** Long enough to see one's own move before the computer's. */
const COMPUTER_PAUSE_MS = 300;

/** The level that plays as well as the solver can. */
const TOP_LEVEL = "full";

const SEEDS = 2 ** 32;

export class Searches {
  #values = new Slot();
  #plan = new Slot();
  #review = new Slot();
  #judgement = new Slot();
  #move = new Slot();
  #pondering = new Slot();
  #exercises;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#exercises = new Exercises(session);
  }

  /** @param {Scene} scene */
  steer(scene) {
    this.#steerValues(scene);
    this.#steerPlan(scene);
    this.#steerReview(scene);
    this.#steerJudgement(scene);
    this.#steerPondering(scene);
    this.#steerMove(scene);
    this.#exercises.steer(scene);
  }

  /** @param {Scene} scene */
  #steerValues({ game, position: { at }, values, review }) {
    // A hidden tab gives its processor, and its connection to the server, to the one in view.
    // The values also wait for a move that is being shown, whose judgement needs the same worker.
    if (!values.isSearching || document.hidden || review.awaited !== null) {
      this.#values.stop();
      return;
    }

    const finding = this.#session.findings.of(game)(at);
    const hear = (/** @type {Solution} */ solution) => {
      finding.solution = solution;
      this.#session.redraw();
    };
    this.#values.run(finding, (signal) => follow(game.kind, "solve", requestFor(game, at), hear, signal));
  }

  /** @param {Scene} scene */
  #steerPlan({ game, plan: { pending } }) {
    if (pending === null) {
      this.#plan.stop();
      return;
    }

    const finding = this.#session.findings.of(game)(pending);
    const hear = (/** @type {Outlook} */ outlook) => {
      finding.outlook = outlook;
      this.#session.redraw();
    };
    this.#plan.run(finding, (signal) => follow(game.kind, "explain", requestFor(game, pending), hear, signal));
  }

  /** @param {Scene} scene */
  #steerReview({ game, review: { pending } }) {
    if (pending === null) this.#review.stop();
    else this.#runReview(this.#review, game, pending, requestFor(game, pending));
  }

  /**
   * Reviews a single move while the whole line is being reviewed. A move that is shown comes first. Otherwise an idle
   * worker takes the earliest blunder, since the line's review explains that one last.
   * @param {Scene} scene
   */
  #steerJudgement({ game, values, review: { awaited, unexplained } }) {
    const hasIdleWorker = HAS_WORKERS && !values.isSearching && !document.hidden;
    const node = awaited ?? (hasIdleWorker ? unexplained : null);
    if (node === null) {
      this.#judgement.stop();
      return;
    }

    const line = requestFor(game, node);
    this.#runReview(this.#judgement, game, node, { ...line, skip: line.moves.length - 1 });
  }

  /**
   * @param {Slot} slot
   * @param {Game} game
   * @param {number} end The last move that `request` reviews.
   * @param {Request} request
   */
  #runReview(slot, game, end, request) {
    const hear = (/** @type {Review} */ review) => {
      this.#session.findings.addReview(game, end, review);
      this.#session.redraw();
    };
    const brief = { ...request, brief: true }; // Only a mistake's best moves are shown.
    slot.run(JSON.stringify(request), (signal) => follow(game.kind, "review", brief, hear, signal));
  }

  /**
   * While a person thinks, the top level fills its table with replies. Nothing of that is shown.
   * @param {Scene} scene
   */
  #steerPondering({ game, mode, position: { at, view, isThinking } }) {
    const playsTopLevel = mode === "play" && game.players.computer !== null && game.players.level === TOP_LEVEL;
    const isPersonsTurn = at === game.main && !isThinking && !view.finished;
    if (!playsTopLevel || !isPersonsTurn || view.unsolvable || document.hidden) {
      this.#pondering.stop();
      return;
    }

    const finding = this.#session.findings.of(game)(at);
    this.#pondering.run(finding, (signal) => follow(game.kind, "solve", requestFor(game, at), () => {}, signal));
  }

  /** @param {Scene} scene */
  #steerMove({ state, position: { view, isThinking }, plan }) {
    if (isThinking) this.#move.run(state, (signal) => this.#answer(state, view.toMove, plan.whole, signal));
    else this.#move.stop();
  }

  /**
   * @param {State} state
   * @param {number} player
   * @param {Plan | null} drawn The plan on the board, which the solver keeps to if it is its own.
   * @param {AbortSignal} signal
   */
  async #answer(state, player, drawn, signal) {
    const { game, activity } = state;
    const level = activity.type === "playing" ? game.players.level : TOP_LEVEL;
    const plan = drawn?.player === player ? drawn.fours : [];
    const request = { ...requestFor(game, placeOf(state).at), level, plan, seed: Math.floor(Math.random() * SEEDS) };
    const pause = new Promise((resolve) => setTimeout(resolve, COMPUTER_PAUSE_MS));
    const [choice] = await Promise.all([follow(game.kind, "choose", request, () => {}, signal), pause]);
    if (!choice) return;

    const move = { ...choice.move, player, estimated: level === TOP_LEVEL && !choice.proven };
    await this.#session.change((now) => (now.state === state ? reply(now, move) : null));
  }
}
