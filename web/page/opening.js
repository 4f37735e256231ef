// The ways to put another game on the board.

import { fromAddress, fromEmptyView, fromRecord } from "./loading.js";
import { readAddress } from "./model/address.js";
import { USUAL_PLAYERS, begin, branchOff } from "./model/game.js";
import { resume } from "./model/playing.js";
import { posePuzzle } from "./model/practice.js";
import { enter, modeOf, placeOf } from "./model/state.js";
import { ROOT } from "./model/tree.js";
import { ask } from "./solver/ask.js";
import { Refusal } from "./solver/refusal.js";
import { field } from "./view/dom.js";
import { complain, notify } from "./view/notices.js";
import { chosenPlayers } from "./view/setup.js";

/** @import {Players} from "./model/game.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Session, Shown} from "./session.js" */
/** @import {Kind, View} from "./solver/schema.js" */

const PUZZLE_SIZES = { connect4: "7x6", boxes: "5x5" };
const MOST_BYTES = 1 << 20;
const TOO_LONG = "That is longer than the page's limit of 1 MiB. The command takes longer files.";

/** @type {(kind: Kind, size?: string) => Promise<View>} */
const emptyView = (kind, size = "") => ask(kind, "view", { text: "", size });

/**
 * Opens the page's address. A bare one goes on with the latest game.
 * @param {Session} session
 */
export function openAddress(session) {
  const address = location.hash.includes("=") ? location.hash : session.shelf.entries()[0]?.address;
  const load = async () => {
    if (!address) return fromEmptyView("connect4", await emptyView("connect4"), USUAL_PLAYERS, "play");
    const read = readAddress(address);
    try {
      return { ...(await fromAddress(read)), address };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // What it held can be mended in the box for pasting.
      field("text").value = read.text;
      complain(new Refusal({ message: `This link's game does not read. ${error.message}`, excerpt: error.excerpt }));
      return fromEmptyView(read.kind, await emptyView(read.kind), USUAL_PLAYERS, "analyse");
    }
  };
  return session.open(load, false);
}

/**
 * Goes to the latest game of this kind as it was left, in `wanted` or else in the same mode.
 * @param {Session} session
 * @param {Kind} kind
 * @param {Mode} [wanted]
 */
export function switchGame(session, kind, wanted) {
  return session.open(async (shown) => {
    const mode = wanted ?? (shown ? modeOf(shown.state) : "play");
    const address = session.latest.get(kind) ?? session.shelf.entries().find((entry) => entry.kind === kind)?.address;
    if (!address) return fromEmptyView(kind, await emptyView(kind), chosenPlayers(), mode, shown?.state.showsValues);
    const { state, notes } = await fromAddress(readAddress(address));
    return { state: mode === modeOf(state) ? state : enter(state, mode), notes, address };
  });
}

/**
 * Opens a puzzle. Each seed always gives the same one.
 * @param {Session} session
 * @param {Kind} kind
 * @param {number} seed
 */
export function openPuzzle(session, kind, seed) {
  return session.open(async (shown) => {
    const size = PUZZLE_SIZES[kind];
    const { text, wrong, difficulty, goal } = await ask(kind, "puzzle", { text: "", size, seed });
    const view = await ask(kind, "view", { text, size, moves: [wrong] });
    const game = begin(kind, view, { ...USUAL_PLAYERS, computer: null, from: view.moves.length }, [view.moves]);
    const state = resume({ showsValues: shown?.state.showsValues ?? true }, game);
    return { state: posePuzzle(state, { seed, difficulty, goal }), notes: [] };
  });
}

/**
 * Starts a game with the players of the set-up form.
 * @param {Session} session
 * @param {(shown: Shown, players: Players) => Promise<State>} make
 */
function startAfresh(session, make) {
  return session.open(async (shown) => {
    if (!shown) throw new Refusal({ message: "The board is still loading." });
    const state = await make(shown, chosenPlayers());
    if (shown.view.blank && shown.state.game.tree.length === 0) return { state, notes: [] };
    const offer = {
      label: "Bring it back",
      run: () => session.reopen(shown.address).then(() => notify("It is back.")),
    };
    return { state, notes: ["A new game. The last one is kept under “Earlier games”."], offer };
  });
}

/** @param {Session} session */
export function playAgain(session) {
  return startAfresh(session, async ({ state }, players) => resume(state, branchOff(state.game, ROOT, players)));
}

/**
 * Starts a game from the position on the board, in which the visitor has the move.
 * @param {Session} session
 */
export function playFromHere(session) {
  return startAfresh(session, async ({ state, view }, { computer, level }) => {
    if (view.legal.length === 0) throw new Refusal({ message: "This game is over. Step back to play on from there." });
    const players = { computer: computer === null ? null : 1 - view.toMove, level };
    return resume(state, branchOff(state.game, placeOf(state).at, players));
  });
}

/**
 * @param {Session} session
 * @param {string} size
 */
export function newGame(session, size) {
  return startAfresh(session, async ({ state }, players) => {
    const [{ kind, start }, mode] = [state.game, modeOf(state)];
    if (!size.trim()) throw new Refusal({ message: `Type a size first, such as ${start.size}.` });
    const view = await emptyView(kind, size);
    if (view.unsolvable && mode === "play" && players.computer !== null) {
      const refused = `The computer cannot play on ${view.board.size.join("x")}.`;
      throw new Refusal({ message: `${refused} ${view.unsolvable} Choose another size, or play a friend.` });
    }
    return fromEmptyView(kind, view, players, mode, state.showsValues).state;
  });
}

/**
 * Opens a record in any form, which picks its own game and size.
 * @param {Session} session
 * @param {string} text
 */
export function openText(session, text) {
  return session.open(async (shown) => {
    if (!shown) throw new Refusal({ message: "The board is still loading." });
    if (text.length > MOST_BYTES) throw new Refusal({ message: TOO_LONG });
    if (!text.trim())
      throw new Refusal({ message: "There is nothing to open. Paste a record, a board or a link first." });
    // One of our own links has more in it than the command reads: its variations.
    const [, address] = /^\s*\S*?(#game=\S+)\s*$/.exec(text) ?? [];
    if (address) return { ...(await fromAddress(readAddress(address))), address };
    const [{ kind }, { size }] = [shown.state.game, shown.state.game.start];
    const opened = await ask(kind, "open", { text, size });
    const loaded = fromRecord(opened.game, opened, shown.state);
    if (!opened.fitsShownSize) return loaded;
    const run = () => session.open(async () => fromRecord(kind, await ask(kind, "view", { text, size }), shown.state));
    const notes = [`This record names no size, so it is on ${loaded.state.game.start.size}.`];
    return { ...loaded, notes, offer: { label: `Use ${size}`, run } };
  });
}

/**
 * @param {Session} session
 * @param {File} file
 */
export function openFile(session, file) {
  if (file.size > MOST_BYTES) return complain(new Refusal({ message: TOO_LONG }));
  // Unlike `file.text()`, a reader heeds the byte-order mark of a file that Windows saved as UTF-16.
  const reader = new FileReader();
  reader.onerror = () => complain(new Refusal({ message: `“${file.name}” could not be read.` }));
  reader.onload = () => {
    const text = String(reader.result);
    const fault = !text.trim()
      ? "is empty"
      : text.includes("\ufffd") && text.includes("\0")
        ? "is not a text file"
        : "";
    if (fault) complain(new Refusal({ message: `“${file.name}” ${fault}.` }));
    else openText(session, text);
  };
  reader.readAsText(file);
}
