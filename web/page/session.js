// The state that is open. Every change to it passes through here, in turn, and is then drawn and saved.

import { setAddress } from "./history.js";
import { fromAddress } from "./loading.js";
import { linesOf, readAddress, writeAddress } from "./model/address.js";
import { Findings } from "./model/findings.js";
import { isPractising } from "./model/practice.js";
import { sceneOf } from "./model/scene.js";
import { Shelf } from "./model/shelf.js";
import { modeOf, placeOf } from "./model/state.js";
import { pathTo } from "./model/tree.js";
import { TITLES, count, summary } from "./model/words.js";
import { Searches, requestFor } from "./searches.js";
import { ask } from "./solver/ask.js";
import { complain, notify } from "./view/notices.js";
import { drawPage } from "./view/page.js";
import { drawShelf } from "./view/shelf.js";

/** @import {Loaded} from "./loading.js" */
/** @import {Game} from "./model/game.js" */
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

/** @param {Game} game */
const identityOf = (game) => JSON.stringify([game.kind, game.start.size, game.start.text, game.players, linesOf(game)]);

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
      const [before, state] = [this.shown.state, change(sceneOf(this.shown.state, this.shown, this.findings))];
      if (!state || state === before) return;
      const isAnotherGame = state.game.serial !== before.game.serial;
      await this.#show(state, isAnotherGame ? [] : [identityOf(before.game)], isAnotherGame);
    });
  }

  /**
   * Opens another game. The one that it replaces stays on the shelf, and in the browser's history.
   * @param {(shown: Shown | null) => Promise<Loaded & {address?: string, offer?: Parameters<typeof notify>[1]}>} load
   * @param {boolean} isNewEntry Whether the browser's history still lacks it.
   */
  open(load, isNewEntry = true) {
    return this.#inTurn(async () => {
      const { state, notes, address, offer } = await load(this.shown);
      if (notes.length > 0) notify(notes.join(" "), offer);
      await this.#show(state, [identityOf(state.game), address ?? ""], isNewEntry && this.shown !== null);
      this.#onOpen(state);
    });
  }

  /** @param {string} address */
  reopen(address) {
    return this.open(async () => ({ ...(await fromAddress(readAddress(address))), address }));
  }

  redraw() {
    if (!this.shown) return;
    const scene = sceneOf(this.shown.state, this.shown, this.findings);
    drawPage(scene);
    this.#searches.steer(scene);
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    return (this.#queue = this.#queue.then(task).catch(complain));
  }

  /**
   * @param {State} state
   * @param {string[]} known What the shelf may already know this game by.
   * @param {boolean} isNewEntry
   */
  async #show(state, known, isNewEntry) {
    const [{ kind, tree, main, start, players }, { at, tip }] = [state.game, placeOf(state)];
    const request = {
      ...requestFor(state.game, tip),
      ply: pathTo(tree, at).length,
      survey: modeOf(state) === "analyse",
    };
    const isSameGame = this.shown?.state.game === state.game;
    const [view, end] = await Promise.all([
      ask(kind, "view", request),
      isSameGame ? this.shown?.final : at === main ? null : ask(kind, "view", requestFor(state.game, main)),
    ]);
    if (view.unsolvable && modeOf(state) === "play" && players.computer !== null) {
      state = { ...state, game: { ...state.game, players: { ...players, computer: null } } };
      notify(`The computer cannot play on ${start.size}, so this is a game for two friends. ${view.unsolvable}`);
    }
    const final = end ?? { ...view, moves: view.moves.slice(0, view.ply), finished: view.legal.length === 0 };
    const address = writeAddress(state, view.text);
    this.shown = { state, view, final, address };
    this.redraw();
    setAddress(address, isNewEntry);
    // A puzzle is not one of the visitor's games, so it is not stored, and the game before it is still the latest.
    const isPuzzle = isPractising(state) && state.activity.puzzle !== null;
    (isPuzzle ? this.puzzles : this.latest).set(kind, address);
    if (!isPuzzle && (!view.blank || tree.length > 0)) this.#shelve(this.shown, known);
    drawShelf(this.shelf.others(identityOf(state.game)), (chosen) => this.reopen(chosen));
  }

  /**
   * @param {Shown} shown
   * @param {string[]} known
   */
  #shelve({ state: { game }, final, address }, known) {
    const variations = linesOf(game).length - 1;
    const lengths = [count(final.moves.length, "move"), ...(variations > 0 ? [count(variations, "variation")] : [])];
    const title = `${TITLES[game.kind]} ${game.start.size}, ${lengths.join(", ")}`;
    const drawn = [...(final.board.setUp ?? []), ...final.moves.map(({ at }) => at)];
    const board = { rows: final.board.rows, lines: drawn.filter((ends) => typeof ends !== "number") };
    const entry = { address, identity: identityOf(game), kind: game.kind, time: Date.now(), title, board };
    this.shelf.keep({ ...entry, summary: summary(game, final) }, known);
  }
}
