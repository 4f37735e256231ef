// The page's whole state, kept in its address so that a reload or a link loses nothing.

/**
 * @typedef {object} State
 * @property {string} game `connect4` or `boxes`.
 * @property {string} size
 * @property {string} text The record.
 * @property {number | null} turn Who moves first from a grid.
 * @property {number | null} ply How many moves the board shows; all of them if null.
 * @property {string} main The game that a variation left, if this is one.
 * @property {number} branch Where it left it.
 * @property {number | null} computer The side that the computer plays.
 * @property {string} level
 * @property {boolean} values
 * @property {boolean} task
 */

/** @type {Record<string, string>} */
export const USUAL_SIZES = { connect4: "7x6", boxes: "6x6" };

/** @returns {State} */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const number = (/** @type {string} */ name) =>
    /^\d{1,4}$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : null;
  const side = (/** @type {string} */ name) => (number(name) === 0 || number(name) === 1 ? number(name) : null);
  const game = fields.get("game") === "boxes" ? "boxes" : "connect4";
  return {
    game,
    size: fields.get("size") ?? USUAL_SIZES[game],
    text: fields.get("text") ?? "",
    turn: side("turn"),
    ply: number("ply"),
    main: fields.get("main") ?? "",
    branch: number("branch") ?? 0,
    computer: side("computer"),
    level: fields.get("level") ?? "club",
    values: fields.get("values") !== "false",
    task: fields.get("task") === "true",
  };
}

/**
 * @param {State} state
 * @param {boolean} newEntry Whether the browser's Back button should return to the last state.
 */
export function writeAddress(state, newEntry) {
  const given = Object.entries(state).filter(([, value]) => value !== null && value !== "");
  const address = `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  if (newEntry && address !== location.hash) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
}
