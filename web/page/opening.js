// The ways to put another game on the board.

import { currentAddress } from "./history.js";
import { emptyView, fromAddress, fromDraft, fromEmptyView, fromRecord } from "./loading.js";
import { checkFields, readShownLine } from "./model/address.js";
import { draftOf } from "./model/editor/draft.js";
import { USUAL_PLAYERS, begin, branchOff, isEmptyGame } from "./model/game.js";
import { resume } from "./model/playing.js";
import { enter, hasOwnGame, modeOf } from "./model/state.js";
import { ROOT } from "./model/tree.js";
import { ask } from "./solver/ask.js";
import { Refusal } from "./solver/refusal.js";
import { field } from "./view/dom.js";
import { complain, notify } from "./view/notices.js";
import { chosenPlayers } from "./view/setup.js";

/** @import {Loaded} from "./loading.js" */
/** @import {Game, Players} from "./model/game.js" */
/** @import {Mode} from "./model/state.js" */
/** @import {Session, Shown} from "./session.js" */
/** @import {Kind} from "./solver/schema.js" */

const MOST_BYTES = 1 << 20;
const TOO_LONG = "That is longer than the page's limit of 1 MiB. The command takes longer files.";
const KEPT = "The last game is kept under Open, in “Earlier games”.";
const RESUMED = "This is the board that you were setting up. Cancel gives it up.";
const NOT_KEPT = "This browser cannot store the last game, so it is kept only until you close this page.";

/** A link to this page, and nothing else. The group is its address. */
const OWN_LINK = /^\s*\S*?(#game=\S+)\s*$/;

/**
 * Opens the page's address. A bare one goes on with the latest game.
 * @param {Session} session
 */
export function openAddress(session) {
  const intended = currentAddress();
  const address = intended.includes("=") ? intended : session.shelf.entries()[0]?.address;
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
    complain(
      new Refusal({
        message: `This link's game does not read. ${error.message} You can mend it under Open.`,
        excerpt: error.excerpt,
      }),
    );
    return fromEmptyView(kind, await emptyView(kind), { players: USUAL_PLAYERS, mode: "analyse" });
  }
}

/**
 * Goes to the visitor's latest game of this kind as it was left, or in the `mode` that is given.
 * @param {Session} session
 * @param {Kind} kind
 * @param {Mode} [mode]
 */
export function switchGame(session, kind, mode) {
  return session.open(async (shown) => {
    const address = session.latest.get(kind) ?? session.shelf.entries().find((entry) => entry.kind === kind)?.address;
    if (!address) {
      const settings = { players: chosenPlayers(), mode: mode ?? "play", showsValues: shown?.state.showsValues };
      return fromEmptyView(kind, await emptyView(kind), settings);
    }

    const loaded = await fromAddress(address);
    if (!mode || modeOf(loaded.state) === mode) return loaded;
    return { ...loaded, state: enter(loaded.state, mode) };
  });
}

/**
 * Opens a game that is made from the one that is shown.
 * @param {Session} session
 * @param {(shown: Shown) => Promise<Loaded | null>} load
 */
function openFromShown(session, load) {
  return session.open(async (shown) => {
    if (!shown) throw new Refusal({ message: "The board is still loading." });
    return load(shown);
  });
}

/**
 * Starts a game in Play, and says what has become of the last one.
 * @param {Session} session
 * @param {(shown: Shown) => Promise<Game>} make
 */
function startAfresh(session, make) {
  return openFromShown(session, async (shown) => {
    const state = resume(shown.state, await make(shown));
    const wasEmpty = isEmptyGame(shown.state.game, shown.final);
    if (wasEmpty || !hasOwnGame(shown.state)) return { state, notes: [] };

    const bringBack = async () => {
      await session.reopen(shown.address);
      notify("It is back.");
    };
    return {
      state,
      notes: [session.shelf.isLasting ? KEPT : NOT_KEPT],
      offer: { label: "Bring it back", run: bringBack },
    };
  });
}

/**
 * Starts again with the same board and players. A game that was pasted has none, so it gets the last that were chosen.
 * @param {Session} session
 */
export function playAgain(session) {
  return startAfresh(session, async ({ state: { game } }) => {
    const wasPasted = game.players.computer === null && game.players.from > 0;
    return branchOff(game, ROOT, wasPasted ? chosenPlayers() : game.players);
  });
}

/**
 * Starts a game from the position on the board.
 * @param {Session} session
 * @param {Players} players
 */
export function playFromHere(session, players) {
  return startAfresh(session, async ({ state, view, fault }) => {
    if (fault) throw new Refusal({ message: fault });
    if (view.legal.length === 0) throw new Refusal({ message: "This game is over. Step back to play on from there." });
    if (state.activity.type === "editing") session.drafts.delete(state.game.kind);
    return begin(state.game.kind, view, { ...players, from: view.ply }, [view.moves.slice(0, view.ply)]);
  });
}

/**
 * @param {Session} session
 * @param {Players} players
 * @param {string} size
 */
export function newGame(session, players, size) {
  return startAfresh(session, async ({ state }) => {
    const view = await emptyViewOf(state.game, size);
    if (view.unsolvable && players.computer !== null) {
      const refused = `The computer cannot play on ${view.board.size.join("x")}.`;
      throw new Refusal({ message: `${refused} ${view.unsolvable} Choose another size, or play a friend.` });
    }
    return begin(state.game.kind, view, players, []);
  });
}

/**
 * @param {Game} game
 * @param {string} size As it was typed.
 */
function emptyViewOf({ kind, start }, size) {
  if (!size.trim()) throw new Refusal({ message: `Type a size first, such as ${start.size}.` });
  return emptyView(kind, size);
}

/**
 * Opens the editor on the board that was left in it, or else on the position that is shown, or on an empty board of another size.
 * @param {Session} session
 * @param {string} [size]
 */
export function openEditor(session, size) {
  return openFromShown(session, async ({ state, view }) => {
    const { game, activity } = state;
    if (activity.type === "editing" && size === undefined) return null;
    const unfinished = size === undefined && session.drafts.get(game.kind);
    if (unfinished) return { ...(await fromAddress(unfinished)), notes: [RESUMED] };
    const draft = draftOf(game.kind, size === undefined ? view : await emptyViewOf(game, size));
    return fromDraft({ draft, brush: draft.turn, mode: modeOf(state) === "task" ? "task" : "analyse" });
  });
}

/**
 * Opens the editor's board as a game.
 * @param {Session} session
 * @param {Mode} mode
 */
export function openDraft(session, mode) {
  return openFromShown(session, async ({ state, view, fault }) => {
    if (fault) throw new Refusal({ message: fault });
    session.drafts.delete(state.game.kind);
    const loaded = fromRecord(state.game.kind, view, state);
    return { ...loaded, state: enter(loaded.state, mode) };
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
