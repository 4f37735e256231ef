// Moves an exercise along: it finds a puzzle, has the solver judge each try, and plays the replies one at a time.

import { fromAddress, fromPuzzle } from "./loading.js";
import { onExercise } from "./model/exercise/controls.js";
import { hear, upcoming } from "./model/exercise/exercise.js";
import { menuAddress } from "./model/exercise/lessons.js";
import { PUZZLE_SIZES } from "./model/exercise/puzzles.js";
import { Slot } from "./slot.js";
import { follow } from "./solver/ask.js";
import { requestFor } from "./views.js";

/** @import {Exercise} from "./model/exercise/exercise.js" */
/** @import {Wish} from "./model/exercise/puzzles.js" */
/** @import {Game} from "./model/game.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {State} from "./model/state.js" */
/** @import {Loaded} from "./loading.js" */
/** @import {Session} from "./session.js" */

export class Exercises {
  #seeking = new Slot();
  #judging = new Slot();
  #playing = new Slot();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Scene} scene */
  steer({ state }) {
    const { game, activity } = state;
    if (activity.type === "seeking") this.#seeking.run(state, (signal) => this.#seek(state, activity.wish, signal));
    else this.#seeking.stop();

    const exercise = activity.type === "exercise" ? activity.exercise : null;
    if (exercise?.step === null) this.#judging.run(exercise.line, (signal) => this.#judge(game, exercise, signal), 0);
    else this.#judging.stop();

    const next = exercise && upcoming(exercise);
    if (!exercise || !next) {
      this.#playing.stop();
      return;
    }
    const playNext = () => this.#change((now) => (now === exercise ? next.exercise : null));
    this.#playing.run(exercise, playNext, next.delay);
  }

  /** @param {(exercise: Exercise) => Exercise | null} change */
  #change(change) {
    return this.#session.change(onExercise(change));
  }

  /**
   * @param {Game} game
   * @param {Exercise} exercise
   * @param {AbortSignal} signal
   */
  async #judge(game, { origin, line }, signal) {
    const start = requestFor(game, origin);
    const request = { ...start, moves: [...start.moves, ...line.map(({ word }) => word)] };
    const step = await follow(game.kind, "exercise", { ...request, skip: start.moves.length }, () => {}, signal);
    if (step) await this.#change((now) => (now.line === line ? hear(now, step) : null));
  }

  /**
   * @param {State} state
   * @param {Wish} wish
   * @param {AbortSignal} signal
   */
  async #seek(state, wish, signal) {
    const { kind } = state.game;
    const replace = (/** @type {() => Promise<Loaded>} */ load) =>
      this.#session.open(async (shown) => (shown?.state === state ? load() : null), { isNewEntry: false });
    try {
      const puzzle = await follow(kind, "puzzle", { text: "", size: PUZZLE_SIZES[kind], ...wish }, () => {}, signal);
      if (puzzle) await replace(() => fromPuzzle(kind, puzzle, wish));
    } catch (error) {
      await replace(() => fromAddress(menuAddress(kind)));
      throw error;
    }
  }
}
