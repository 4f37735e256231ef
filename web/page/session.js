// The state that is open. Every change to it passes through here, in turn, and is then drawn and saved.

import { setAddress } from "./history.js";
import { fromAddress } from "./loading.js";
import { writeAddress } from "./model/address.js";
import { entryFor } from "./model/entry.js";
import { Findings } from "./model/findings.js";
import { puzzleOf } from "./model/practice.js";
import { sceneOf } from "./model/scene.js";
import { Shelf, identityOf } from "./model/shelf.js";
import { modeOf, placeOf } from "./model/state.js";
import { depthOf } from "./model/tree.js";
import { Searches, requestFor } from "./searches.js";
import { ask } from "./solver/ask.js";
import { complain, notify } from "./view/notices.js";
import { drawPage } from "./view/page.js";
import { drawShelf } from "./view/shelf.js";

/** @import {Loaded} from "./loading.js" */
/** @import {Scene} from "./model/scene.js" */
/** @import {State} from "./model/state.js" */
/** @import {View} from "./solver/schema.js" */

/**
 * @typedef {object} Shown
 * @property {State} state
 * @property {View} view The position on the board.
 * @property {View} final The end of the line that was played.
 * @property {string} address
 */

export class Session {
  findings = new Findings();
  shelf = new Shelf(() => localStorage);
  /** @type {Shown | null} */
  shown = null;
  /**
   * The address last shown of each kind of game, even of an empty board.
   * @type {Map<string, string>}
   */
  latest = new Map();
  /**
   * The same for the last puzzle of each kind.
   * @type {Map<string, string>}
   */
  puzzles = new Map();
  #searches = new Searches(this);
  #queue = Promise.resolve();
  #onOpen;

  /** @param {(state: State) => void} onOpen Called when another game takes the board. */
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
   * @param {(shown: Shown | null) => Promise<Loaded>} load
   * @param {{isNewEntry: boolean}} options Whether the browser's history still lacks it.
   */
  open(load, { isNewEntry } = { isNewEntry: true }) {
    return this.#inTurn(async () => {
      const { state, notes, address, offer } = await load(this.shown);
      if (notes.length > 0) notify(notes.join(" "), { offer });

      const known = [identityOf(state.game)];
      if (address) known.push(address);
      await this.#show(state, { known, isNewEntry: isNewEntry && this.shown !== null });
      this.#onOpen(state);
    });
  }

  /** @param {string} address */
  reopen(address) {
    return this.open(() => fromAddress(address));
  }

  redraw() {
    if (!this.shown) return;
    const scene = sceneOf(this.shown.state, this.shown, this.findings);
    drawPage(scene);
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
    const { view, final } = await this.#viewsOf(wanted);
    const state = withPossiblePlayers(wanted, view);
    const address = writeAddress(state, view.text);

    this.shown = { state, view, final, address };
    this.redraw();
    setAddress(address, { isNewEntry });
    this.#remember(this.shown, known);
    drawShelf(this.shelf.others(identityOf(state.game)), (chosen) => this.reopen(chosen));
  }

  /**
   * Asks for the position on the board, and for the end of the played line unless that is known.
   * @param {State} state
   * @returns {Promise<Pick<Shown, "view" | "final">>}
   */
  async #viewsOf(state) {
    const { game } = state;
    const { at, tip } = placeOf(state);
    const request = { ...requestFor(game, tip), ply: depthOf(game.tree, at), survey: modeOf(state) === "analyse" };
    const viewing = ask(game.kind, "view", request);

    if (this.shown?.state.game === game) return { view: await viewing, final: this.shown.final };
    if (at === game.main) {
      const view = await viewing;
      return { view, final: { ...view, moves: view.moves.slice(0, view.ply), finished: view.legal.length === 0 } };
    }
    const [view, final] = await Promise.all([viewing, ask(game.kind, "view", requestFor(game, game.main))]);
    return { view, final };
  }

  /**
   * @param {Shown} shown
   * @param {string[]} known
   */
  #remember({ state, view, final, address }, known) {
    const { game } = state;
    // A puzzle is not one of the visitor's games, so it is not stored, and the game before it is still the latest.
    if (puzzleOf(state)) {
      this.puzzles.set(game.kind, address);
      return;
    }

    this.latest.set(game.kind, address);
    const isEmpty = view.blank && game.tree.length === 0;
    if (!isEmpty) this.shelf.keep(entryFor(game, final, { address, time: Date.now() }), known);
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
