// The ways to put another game on the board.

import { fromAddress, fromRequest, fromText } from "./loading.js";
import { readAddress } from "./model/address.js";
import { FIRST_SETTINGS, computerSide, configure, restart } from "./model/game.js";
import { ask } from "./solver/ask.js";
import { Refusal } from "./solver/refusal.js";
import { field } from "./view/dom.js";
import { complain, notify } from "./view/notices.js";

/** @import {Game} from "./model/game.js" */
/** @import {Session} from "./session.js" */
/** @import {Kind} from "./solver/schema.js" */

const MOST_BYTES = 1 << 20;
const TOO_LONG = "That is longer than the page's limit of 1 MiB. The command takes longer files.";

/**
 * Opens the page's address. A bare one goes on with the latest game.
 * @param {Session} session
 */
export function openAddress(session) {
  const address = location.hash.includes("=") ? location.hash : session.shelf.entries()[0]?.address;
  const load = async () => {
    if (!address) return fromRequest("connect4", { text: "", size: "" }, FIRST_SETTINGS);
    const read = readAddress(address);
    try {
      return { ...(await fromAddress(read)), address };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // What it held can be mended in the box for pasting.
      field("text").value = read.text;
      complain(new Refusal({ message: `This link's game does not read. ${error.message}`, excerpt: error.excerpt }));
      return fromRequest(read.kind, { text: "", size: "" }, { ...read.settings, mode: "analyse" });
    }
  };
  return session.open(load, false);
}

/**
 * Goes to the other game as it was left, in the same mode.
 * @param {Session} session
 * @param {Kind} kind
 */
export function switchGame(session, kind) {
  return session.open(async (shown) => {
    const settings = shown?.settings ?? FIRST_SETTINGS;
    const address = session.latest.get(kind) ?? session.shelf.entries().find((entry) => entry.kind === kind)?.address;
    if (!address) return fromRequest(kind, { text: "", size: "" }, settings);
    const { game, notes } = await fromAddress(readAddress(address));
    // The computer must not take a move in a game that it was not playing.
    const mode = settings.mode === "play" && computerSide(game) === null ? game.settings.mode : settings.mode;
    return { game: configure(game, { mode }), notes, address };
  });
}

/**
 * @param {Session} session
 * @param {(game: Game) => Promise<Game>} make
 */
function startAfresh(session, make) {
  return session.open(async (shown) => {
    if (!shown || !session.shown) throw new Refusal({ message: "The board is still loading." });
    const { address, view } = session.shown;
    const game = await make(shown);
    if (view.blank && shown.tree.length === 0) return { game, notes: [] };
    const offer = { label: "Bring it back", run: () => session.reopen(address).then(() => notify("It is back.")) };
    return { game, notes: ["A new game. The last one is kept under “Earlier games”."], offer };
  });
}

/** @param {Session} session */
export function playAgain(session) {
  return startAfresh(session, async (shown) => restart(shown));
}

/**
 * @param {Session} session
 * @param {string} size
 */
export function newGame(session, size) {
  return startAfresh(session, async (shown) => {
    if (!size.trim()) throw new Refusal({ message: `Type a size first, such as ${shown.start.size}.` });
    const { unsolvable, board } = await ask(shown.kind, "view", { text: "", size });
    if (unsolvable && computerSide(shown) !== null) {
      const refused = `The computer cannot play on ${board.size.join("x")}.`;
      throw new Refusal({ message: `${refused} ${unsolvable} Choose another size, or play a friend.` });
    }
    return (await fromRequest(shown.kind, { text: "", size }, shown.settings)).game;
  });
}

/**
 * @param {Session} session
 * @param {string} text
 */
export function openText(session, text) {
  return session.open(async (shown) => {
    if (!shown) throw new Refusal({ message: "The board is still loading." });
    if (text.length > MOST_BYTES) throw new Refusal({ message: TOO_LONG });
    // One of our own links has more in it than the command reads: its variations.
    const [, address] = /^\s*\S*?(#game=\S+)\s*$/.exec(text) ?? [];
    if (address) return { ...(await fromAddress(readAddress(address))), address };
    const { game, notes, fitsShownSize } = await fromText(text, shown);
    if (!fitsShownSize) return { game, notes };
    const { size } = shown.start;
    const run = () => session.open(() => fromRequest(game.kind, { text, size }, game.settings));
    return {
      game,
      notes: [`This record names no size, so it is on ${game.start.size}.`],
      offer: { label: `Use ${size}`, run },
    };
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
