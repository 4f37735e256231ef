// The ways to put another game on the board.

import { fromAddress, fromEmptyView, fromRecord } from "./loading.js";
import { checkFields, readShownLine } from "./model/address.js";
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

/** @import {Loaded} from "./loading.js" */
/** @import {Players} from "./model/game.js" */
/** @import {Mode, State} from "./model/state.js" */
/** @import {Session, Shown} from "./session.js" */
/** @import {Kind, View} from "./solver/schema.js" */

const PUZZLE_SIZES = { connect4: "7x6", boxes: "5x5" };
const MOST_BYTES = 1 << 20;
const TOO_LONG = "That is longer than the page's limit of 1 MiB. The command takes longer files.";

/** A link to this page, and nothing else. The group is its address. */
const OWN_LINK = /^\s*\S*?(#game=\S+)\s*$/;

/** @type {(kind: Kind, size?: string) => Promise<View>} */
const emptyView = (kind, size = "") => ask(kind, "view", { text: "", size });

/**
 * Opens the page's address. A bare one goes on with the latest game.
 * @param {Session} session
 */
export function openAddress(session) {
  const address = location.hash.includes("=") ? location.hash : session.shelf.entries()[0]?.address;
  return session.open(() => (address ? loadOrComplain(address) : loadFirstGame()), { isNewEntry: false });
}

async function loadFirstGame() {
  return fromEmptyView("connect4", await emptyView("connect4"), { players: USUAL_PLAYERS, mode: "play" });
}

/**
 * If the address's game does not read, its text goes to the box for pasting, where it can be mended.
 * @param {string} address
 */
async function loadOrComplain(address) {
  try {
    return await fromAddress(address);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { kind, text } = readShownLine(checkFields(address).fields);
    field("text").value = text;
    complain(new Refusal({ message: `This link's game does not read. ${error.message}`, excerpt: error.excerpt }));
    return fromEmptyView(kind, await emptyView(kind), { players: USUAL_PLAYERS, mode: "analyse" });
  }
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
    if (!address) {
      const view = await emptyView(kind);
      return fromEmptyView(kind, view, { players: chosenPlayers(), mode, showsValues: shown?.state.showsValues });
    }

    const loaded = await fromAddress(address);
    if (modeOf(loaded.state) === mode) return loaded;
    return { ...loaded, state: enter(loaded.state, mode) };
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

    const players = { ...USUAL_PLAYERS, computer: null, from: view.moves.length };
    const game = begin(kind, view, players, [view.moves]);
    const state = resume({ showsValues: shown?.state.showsValues ?? true }, game);
    return { state: posePuzzle(state, { seed, difficulty, goal }), notes: [] };
  });
}

/**
 * Opens a game that is made from the one that is shown.
 * @param {Session} session
 * @param {(shown: Shown) => Promise<Loaded>} load
 */
function openFromShown(session, load) {
  return session.open(async (shown) => {
    if (!shown) throw new Refusal({ message: "The board is still loading." });
    return load(shown);
  });
}

/**
 * Starts a game with the players of the set-up form.
 * @param {Session} session
 * @param {(shown: Shown, players: Players) => Promise<State>} make
 */
function startAfresh(session, make) {
  return openFromShown(session, async (shown) => {
    const state = await make(shown, chosenPlayers());
    const wasEmpty = shown.view.blank && shown.state.game.tree.length === 0;
    if (wasEmpty) return { state, notes: [] };

    const bringBack = async () => {
      await session.reopen(shown.address);
      notify("It is back.");
    };
    const notes = ["A new game. The last one is kept under “Earlier games”."];
    return { state, notes, offer: { label: "Bring it back", run: bringBack } };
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
    const { kind, start } = state.game;
    const mode = modeOf(state);
    if (!size.trim()) throw new Refusal({ message: `Type a size first, such as ${start.size}.` });

    const view = await emptyView(kind, size);
    if (view.unsolvable && mode === "play" && players.computer !== null) {
      const refused = `The computer cannot play on ${view.board.size.join("x")}.`;
      throw new Refusal({ message: `${refused} ${view.unsolvable} Choose another size, or play a friend.` });
    }
    return fromEmptyView(kind, view, { players, mode, showsValues: state.showsValues }).state;
  });
}

/**
 * Opens a record in any form, which picks its own game and size.
 * @param {Session} session
 * @param {string} text
 */
export function openText(session, text) {
  return openFromShown(session, async ({ state }) => {
    if (text.length > MOST_BYTES) throw new Refusal({ message: TOO_LONG });
    if (!text.trim()) {
      throw new Refusal({ message: "There is nothing to open. Paste a record, a board or a link first." });
    }

    // One of our own links has more in it than the command reads: its variations.
    const address = OWN_LINK.exec(text)?.[1];
    if (address) return fromAddress(address);

    const { kind } = state.game;
    const { size } = state.game.start;
    const opened = await ask(kind, "open", { text, size });
    const loaded = fromRecord(opened.game, opened, state);
    if (!opened.fitsShownSize) return loaded;

    const loadOnShownSize = async () => fromRecord(kind, await ask(kind, "view", { text, size }), state);
    const notes = [`This record names no size, so it is on ${loaded.state.game.start.size}.`];
    return { ...loaded, notes, offer: { label: `Use ${size}`, run: () => session.open(loadOnShownSize) } };
  });
}

/**
 * @param {Session} session
 * @param {File} file
 */
export function openFile(session, file) {
  const refuse = (/** @type {string} */ message) => complain(new Refusal({ message }));
  if (file.size > MOST_BYTES) {
    refuse(TOO_LONG);
    return;
  }

  // Unlike `file.text()`, a reader heeds the byte-order mark of a file that Windows saved as UTF-16.
  const reader = new FileReader();
  reader.onerror = () => refuse(`“${file.name}” could not be read.`);
  reader.onload = () => {
    const text = String(reader.result);
    const isBinary = text.includes("\ufffd") && text.includes("\0");
    if (!text.trim()) refuse(`“${file.name}” is empty.`);
    else if (isBinary) refuse(`“${file.name}” is not a text file.`);
    else openText(session, text);
  };
  reader.readAsText(file);
}
