// The game that is open. Every change to it passes through here, in turn, and is then drawn and saved.

import { fromAddress } from "./loading.js";
import { readAddress, writeAddress } from "./model/address.js";
import { Findings } from "./model/findings.js";
import { computerSide, configure, ply } from "./model/game.js";
import { sceneOf } from "./model/scene.js";
import { Shelf } from "./model/shelf.js";
import { TITLES } from "./model/words.js";
import { Searches, requestFor } from "./searches.js";
import { ask } from "./solver/ask.js";
import { complain, notify } from "./view/notices.js";
import { drawPage } from "./view/page.js";
import { drawShelf } from "./view/shelf.js";

/** @import {Loaded} from "./loading.js" */
/** @import {Game} from "./model/game.js" */
/** @import {View} from "./solver/schema.js" */

/** @typedef {{game: Game, view: View, address: string}} Shown */

const ADDRESS_RETRY_MS = 1000;

export class Session {
  findings = new Findings();
  shelf = new Shelf(() => localStorage);
  /** @type {Shown | null} */
  shown = null;
  /** The address last shown of each kind of game, even of an empty board. */
  latest = new Map();
  #searches = new Searches(this);
  #queue = Promise.resolve();
  #addressTimer = 0;
  #onOpen;

  /** @param {(game: Game) => void} onOpen Called when another game takes the board. */
  constructor(onOpen) {
    this.#onOpen = onOpen;
  }

  /**
   * Changes the open game, after all that was asked before, so that quick clicks each see the last one's result.
   * @param {(game: Game, view: View) => Game} change
   */
  change(change) {
    return this.#inTurn(async () => {
      const { shown } = this;
      const game = shown && change(shown.game, shown.view);
      if (shown && game && game !== shown.game) await this.#show(game, shown.address);
    });
  }

  /**
   * Opens another game. The one that it replaces stays on the shelf, and in the browser's history.
   * @param {(game: Game | undefined) => Promise<Loaded & {address?: string, offer?: Parameters<typeof notify>[1]}>} load
   * @param {boolean} isNewEntry Whether the browser's history still lacks it.
   */
  open(load, isNewEntry = true) {
    return this.#inTurn(async () => {
      const { game, notes, address, offer } = await load(this.shown?.game);
      if (notes.length > 0) notify(notes.join(" "), offer);
      await this.#show(game, address ?? null, isNewEntry && this.shown !== null);
      this.#onOpen(game);
    });
  }

  /** @param {string} address */
  reopen(address, isNewEntry = true) {
    return this.open(async () => ({ ...(await fromAddress(readAddress(address))), address }), isNewEntry);
  }

  redraw() {
    if (!this.shown) return;
    const scene = sceneOf(this.shown.game, this.shown.view, this.findings);
    drawPage(scene);
    this.#searches.steer(scene);
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    return (this.#queue = this.#queue.then(task).catch(complain));
  }

  /**
   * @param {Game} game
   * @param {string | null} outdated The address that this game had until now.
   */
  async #show(game, outdated, isNewEntry = false) {
    const view = await ask(game.kind, "view", {
      ...requestFor(game, game.tip),
      ply: ply(game),
      survey: game.settings.mode === "analyse",
    });
    if (view.unsolvable && computerSide(game) !== null) {
      game = configure(game, { computer: null });
      notify(`The computer cannot play on ${game.start.size}, so this is a game for two friends. ${view.unsolvable}`);
    }
    const address = writeAddress(game, view.text);
    if (isNewEntry && address !== this.shown?.address) {
      this.#writeAddress();
      history.pushState(null, "", address);
    }
    this.shown = { game, view, address };
    this.redraw();
    this.#writeAddress();
    this.latest.set(game.kind, address);
    if (!view.blank || game.tree.length > 0) {
      const moves = `${view.moves.length} ${view.moves.length === 1 ? "move" : "moves"}`;
      const title = `${TITLES[game.kind]} ${game.start.size}, ${moves}`;
      this.shelf.keep({ address, kind: game.kind, title, time: Date.now() }, outdated);
    }
    const earlier = this.shelf.entries().filter((entry) => entry.address !== address);
    drawShelf(earlier, (chosen) => this.reopen(chosen));
  }

  #writeAddress() {
    clearTimeout(this.#addressTimer);
    const address = this.shown?.address ?? location.hash;
    try {
      if (location.hash !== address) history.replaceState(null, "", address);
    } catch {
      // Browsers refuse when a held key changes it too often.
    }
    if (location.hash !== address) this.#addressTimer = window.setTimeout(() => this.#writeAddress(), ADDRESS_RETRY_MS);
  }
}
