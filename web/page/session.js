// The state that is open. Every change to it passes through here, in turn, and is then drawn and saved.

import { setAddress } from "./history.js";
import { fromAddress } from "./loading.js";
import { writeAddress } from "./model/address.js";
import { entryFor } from "./model/entry.js";
import { isSolved } from "./model/exercise/exercise.js";
import { Progress } from "./model/exercise/progress.js";
import { Findings } from "./model/findings.js";
import { isEmptyGame } from "./model/game.js";
import { sceneOf } from "./model/scene.js";
import { Shelf, identityOf } from "./model/shelf.js";
import { hasOwnGame, modeOf } from "./model/state.js";
import { Searches } from "./searches.js";
import { complain, notify } from "./view/notices.js";
import { drawPage } from "./view/page.js";
import { viewsOf } from "./views.js";

/** @import {Loaded} from "./loading.js" */
/** @import {Scene, Views} from "./model/scene.js" */
/** @import {State} from "./model/state.js" */
/** @import {View} from "./solver/schema.js" */

/** @typedef {Views & {state: State, address: string}} Shown */

export class Session {
  findings = new Findings();
  shelf = new Shelf(() => localStorage);
  progress = new Progress(() => localStorage);
  /** @type {Shown | null} */
  shown = null;
  /**
   * The address last shown of the visitor's own game of each kind, even of an empty board.
   * @type {Map<string, string>}
   */
  latest = new Map();
  /**
   * The same for the Learn tab.
   * @type {Map<string, string>}
   */
  learning = new Map();
  /**
   * The same for a board in the editor, until it is used or given up.
   * @type {Map<string, string>}
   */
  drafts = new Map();
  /** The identity of a game that was opened at an earlier stage than the stored one. It is not stored again. */
  #outgrown = "";
  #searches = new Searches(this);
  #queue = Promise.resolve();
  #onOpen;

  /** @param {() => void} onOpen Called when another game takes the board. */
  constructor(onOpen) {
    this.#onOpen = onOpen;
  }

  /**
   * Changes the state, after all that was asked before, so that quick clicks each see the last one's result.
   * @param {(scene: Scene) => State | null} change
   */
  change(change) {
    return this.#inTurn(async () => {
      if (!this.shown) return;
      const before = this.shown.state;
      const state = change(sceneOf(before, this.shown, this.findings));
      if (!state || state === before) return;

      const isAnotherGame = state.game.serial !== before.game.serial;
      const known = isAnotherGame ? [] : [identityOf(before.game)];
      await this.#show(state, { known, isNewEntry: isAnotherGame });
    });
  }

  /**
   * Opens another game. The one that it replaces stays on the shelf, and in the browser's history.
   * @param {(shown: Shown | null) => Promise<Loaded | null>} load
   * @param {{isNewEntry: boolean}} options Whether the browser's history still lacks it.
   */
  open(load, { isNewEntry } = { isNewEntry: true }) {
    return this.#inTurn(async () => {
      const loaded = await load(this.shown);
      if (!loaded) return;
      const { state, notes, address, offer } = loaded;
      if (notes.length > 0) notify(notes.join(" "), { offer });

      const identity = identityOf(state.game);
      this.#outgrown = address && this.shelf.hasOutgrown(identity) ? identity : "";
      const known = address ? [identity, address] : [identity];
      await this.#show(state, { known, isNewEntry: isNewEntry && this.shown !== null });
      this.#onOpen();
    });
  }

  /** @param {string} address */
  reopen(address) {
    return this.open(() => fromAddress(address));
  }

  redraw() {
    if (!this.shown) return;
    const scene = sceneOf(this.shown.state, this.shown, this.findings);
    drawPage(scene, this.progress);
    this.#searches.steer(scene);
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#queue = this.#queue.then(task).catch(complain);
    return this.#queue;
  }

  /**
   * @param {State} wanted
   * @param {{known: string[], isNewEntry: boolean}} saving `known` is what the shelf may already know this game by.
   */
  async #show(wanted, { known, isNewEntry }) {
    const views = await viewsOf(wanted, this.shown);
    const state = withPossiblePlayers(wanted, views.view);
    const address = writeAddress(state, views.view.text);

    this.shown = { ...views, state, address };
    if (hasOwnGame(state)) this.#rememberGame(this.shown, known);
    else this.#rememberDetour(this.shown);
    this.redraw();
    setAddress(address, { isNewEntry });
  }

  /**
   * @param {Shown} shown
   * @param {string[]} known
   */
  #rememberGame({ state: { game }, final, address }, known) {
    if (identityOf(game) === this.#outgrown) return;
    this.latest.set(game.kind, address);
    if (!isEmptyGame(game, final)) this.shelf.keep(entryFor(game, final, { address, time: Date.now() }), known);
  }

  /** @param {Shown} shown */
  #rememberDetour({ state, address }) {
    const { game, activity } = state;
    if (modeOf(state) === "learn") this.learning.set(game.kind, address);
    if (activity.type === "editing") this.drafts.set(game.kind, address);
    if (activity.type !== "exercise" || activity.source.type !== "lesson") return;
    const { source, exercise } = activity;
    if (isSolved(exercise) && !exercise.isHelped) this.progress.add(source.lesson.id, source.step);
  }
}

/**
 * On a size that the computer cannot play, this makes the game one for two friends, and says so.
 * @param {State} state
 * @param {View} view
 * @returns {State}
 */
function withPossiblePlayers(state, view) {
  const { start, players } = state.game;
  if (!view.unsolvable || modeOf(state) !== "play" || players.computer === null) return state;

  notify(`The computer cannot play on ${start.size}, so this is a game for two friends. ${view.unsolvable}`);
  return { ...state, game: { ...state.game, players: { ...players, computer: null } } };
}
