// Checks a call's arguments, so that a slip gets an error that names it.

export class InputError extends Error {
  name = "InputError";
}

/** @typedef {{wanted: string, accepts: (value: any) => boolean}} Rule */

/** @type {Rule} */
const TEXT = { wanted: "a string", accepts: (value) => typeof value === "string" };
/** @type {Rule} */
const SWITCH = { wanted: "true or false", accepts: (value) => typeof value === "boolean" };

/** @type {Record<string, Rule>} */
const RULES = {
  text: TEXT,
  size: TEXT,
  level: TEXT,
  theme: TEXT,
  all: SWITCH,
  line: SWITCH,
  explain: SWITCH,
  signal: { wanted: "an AbortSignal", accepts: (value) => value instanceof AbortSignal },
  zeroBased: SWITCH,
  turn: { wanted: '"red" (whose discs are R, X or 1) or "blue"', accepts: (value) => ["red", "blue"].includes(value) },
  "the size of a Dots and Boxes board": {
    wanted: 'such as "4x4 dots" or "3x3 boxes"',
    accepts: (value) => /dot|box/i.test(value),
  },
  seconds: { wanted: "a number, or 0 for no limit", accepts: (value) => Number.isFinite(value) && value >= 0 },
  seed: { wanted: "a whole number from 0", accepts: (value) => Number.isSafeInteger(value) && value >= 0 },
  difficulty: { wanted: "a whole number from 1 to 5", accepts: (value) => [1, 2, 3, 4, 5].includes(value) },
};

/** @param {unknown} value */
function described(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (value instanceof Promise) return "a promise: is an await missing?";
  if (value instanceof AbortController) return "its controller: pass controller.signal";
  if (Array.isArray(value)) return "an array: a board or a list of moves can be passed through JSON.stringify";
  if (value instanceof Object) return `a value of type ${typeof value}`;
  return String(value);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function check(name, value) {
  const { wanted, accepts } = RULES[name];
  if (!accepts(value)) throw new InputError(`${name} must be ${wanted}, not ${described(value)}`);
}

/**
 * The options that were given, without those that are undefined.
 * @param {unknown} options
 * @param {string[]} known
 * @returns {Record<string, any>}
 */
export function checkedOptions(options, known) {
  if (typeof options !== "object" || options === null || options instanceof AbortSignal) {
    throw new InputError(`the options must be an object such as { ${known[0]}: … }, not ${described(options)}`);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!known.includes(name)) throw new InputError(`there is no option “${name}” here: use ${known.join(", ")}`);
    check(name, value);
  }
  return Object.fromEntries(given);
}
