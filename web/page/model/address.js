// The page's state as its address, so that a reload or a link loses nothing. The command reads `game`,
// `size`, `text`, `turn` and `ply`, which give the line that is shown.

import { USUAL_PLAYERS, begin } from "./game.js";
import { pose, posePuzzle } from "./practice.js";
import { examine, modeOf, placeOf, show } from "./state.js";
import { ROOT, find, leaves, pathTo, wordsTo } from "./tree.js";

/** @import {Kind, Played, View} from "../solver/schema.js" */
/** @import {Game} from "./game.js" */
/** @import {Mode, Place, Stage, State} from "./state.js" */

/**
 * @typedef {object} Address
 * @property {Kind} kind
 * @property {string} size Empty for the record's own, or else the usual one.
 * @property {string} text
 * @property {number | null} turn Who moves first from a grid.
 * @property {number | null} ply How many moves the board shows; all of them if null.
 * @property {string[][]} lines The moves of every line, the main one first, if `text` is not all there is.
 * @property {string} main The main line as a record, which is how the first release gave it.
 * @property {{mode: Mode, computer: number | null, level: string, values: boolean}} settings
 * @property {number | null} from How many moves were not played here. Earlier releases did not say.
 * @property {string[]} mistake The moves up to and including the mistake that is looked at, if there is one.
 * @property {number[]} practice The numbers of the moves that are practised.
 * @property {number[]} progress The index of the one on the board, how many were solved, and 1 if this one was missed.
 * @property {number[]} puzzle Its seed, its difficulty and its goal, if the practice is a puzzle.
 * @property {string | null} stage
 * @property {string[]} doubts What was passed over, in sentences.
 */

const LEVELS = ["beginner", "casual", "club", "expert", "full"];
const SIDES = ["0", "1"];

/**
 * @param {string} hash
 * @returns {Address}
 */
export function readAddress(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  /** @type {string[]} */
  const doubts = [];
  /** @type {<T extends string>(name: string, allowed: T[] | RegExp) => T | null} */
  const field = (name, allowed) => {
    const given = /** @type {never} */ (fields.get(name));
    if (!given) return null;
    if (allowed instanceof RegExp ? allowed.test(given) : allowed.includes(given)) return given;
    doubts.push(`This link's ${name}, “${String(given).slice(0, 40)}”, means nothing here, so it was left out.`);
    return null;
  };
  const number = (/** @type {string | null} */ digits) => (digits === null ? null : Number(digits));
  const numbers = (/** @type {string} */ name) =>
    field(name, /^\d+(\.\d+)*$/)
      ?.split(".")
      .map(Number) ?? [];
  const kind = field("game", ["connect4", "boxes"]) ?? "connect4";
  const text = fields.get("text") ?? "";
  const computer = number(field("computer", SIDES));
  // The first release had no modes.
  const implied = fields.get("task") === "true" ? "task" : computer === null ? "analyse" : "play";
  const mode = field("mode", ["play", "analyse", "task"]) ?? implied;
  return {
    kind,
    size: kind === "boxes" && text ? "" : (fields.get("size") ?? ""),
    text,
    turn: number(field("turn", SIDES)),
    ply: number(field("ply", /^\d{1,9}$/)),
    lines: readLines(field("lines", /^\d[\d ._]*$/) ?? ""),
    main: fields.get("main") ?? "",
    settings: {
      mode,
      computer,
      level: field("level", LEVELS) ?? USUAL_PLAYERS.level,
      values: fields.get("values") !== "false" || (mode === "play" && !fields.has("mode")),
    },
    from: number(field("from", /^\d{1,9}$/)),
    mistake: field("mistake", /^\d[\d .]*$/)?.split(".") ?? [],
    practice: numbers("practice"),
    progress: numbers("progress"),
    puzzle: numbers("puzzle"),
    stage: field("stage", ["asked", "hinted", "tried", "shown"]),
    doubts,
  };
}

/**
 * The state that an address describes. A part that does not fit the game gives way to plain analysis.
 * @param {Address} address
 * @param {Pick<View, "start" | "turn" | "moves" | "blank"> & {board: {size: number[]}}} view Of the address's `text`.
 * @param {Played[][]} lines The address's other lines, with the played line first.
 * @returns {State}
 */
export function stateOf(address, view, lines) {
  const { mode, computer, level, values } = address.settings;
  // In an earlier release's address, a game with no computer was pasted, unless it was being played.
  const isPasted = address.from === null && computer === null && mode !== "play";
  const players =
    isPasted && view.blank
      ? { ...USUAL_PLAYERS, level }
      : { computer, level, from: isPasted ? (lines[0] ?? view.moves).length : (address.from ?? 0) };
  const grown = begin(address.kind, view, players, [...lines, view.moves]);
  const tip =
    find(
      grown.tree,
      view.moves.map(({ word }) => word),
    ) ?? ROOT;
  const place = {
    at:
      pathTo(grown.tree, tip)
        .slice(0, address.ply ?? Infinity)
        .at(-1) ?? ROOT,
    tip,
  };
  // An earlier release could leave a game in play on a variation, which is the line that was really played.
  const game = mode === "play" ? { ...grown, main: tip } : grown;
  const plain = show({ game, activity: { type: "playing", at: ROOT }, showsValues: values }, mode, place);
  return (mode === "analyse" && (inPractice(address, plain, place) ?? atMistake(address, plain, place))) || plain;
}

/**
 * Whether the board is on a line that replaces `mistake`, at that move or a later one.
 * @param {Game} game
 * @param {number} mistake
 * @param {Place} place
 */
function replaces({ tree }, mistake, { at }) {
  return pathTo(tree, at).some((node) => tree[node].parent === tree[mistake].parent);
}

/** @type {(address: Address, state: State, place: Place) => State | null} */
function atMistake(address, state, place) {
  const [{ game }, mistake = ROOT] = [state, find(state.game.tree, address.mistake)];
  if (mistake === ROOT) return null;
  if (place.at === game.tree[mistake].parent) return examine(state, mistake);
  return replaces(game, mistake, place) ? { ...state, activity: { type: "illustration", mistake, ...place } } : null;
}

/** @type {(address: Address, state: State, place: Place) => State | null} */
function inPractice({ practice, progress: [index = 0, solved = 0, missed = 0], stage: type, puzzle }, state, place) {
  const played = pathTo(state.game.tree, state.game.main);
  const mistakes = practice.map((number) => played[number - 1]);
  if (mistakes.length === 0 || mistakes.some((node) => node === undefined)) return null;
  const [seed, difficulty = 1, goal = 1] = puzzle;
  const posed =
    seed === undefined
      ? pose(state, mistakes, index, Math.min(solved, index, mistakes.length))
      : posePuzzle(state, { seed, difficulty, goal });
  if (posed.activity.type !== "practising") return posed;
  const isAnswered =
    (type === "tried" || type === "shown") &&
    replaces(state.game, posed.activity.mistakes[posed.activity.index], place);
  /** @type {Stage} */
  const stage = isAnswered ? { type, ...place } : { type: "asked", hinted: type === "hinted" };
  return { ...posed, activity: { ...posed.activity, missed: missed === 1, stage } };
}

/**
 * @param {State} state
 * @param {string} text The record of the line that is shown.
 */
export function writeAddress(state, text) {
  const [{ kind, start, tree, main, players }, { at, tip }] = [state.game, placeOf(state)];
  const lines = linesOf(state.game);
  const fields = {
    game: kind,
    size: start.size,
    text,
    turn: start.turn || null,
    ply: pathTo(tree, at).length,
    lines: lines.length > 1 || tip !== main ? writeLines(lines) : null,
    mode: modeOf(state),
    computer: players.computer,
    values: state.showsValues && null,
    level: players.level,
    from: players.computer === null ? players.from : players.from || null,
    ...activityFields(state),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * The words of every line, with the played line first.
 * @param {Game} game
 */
export function linesOf({ tree, main }) {
  const variations = leaves(tree).filter((end) => end !== main);
  return [main, ...variations].map((end) => wordsTo(tree, end));
}

/**
 * @param {State} state
 * @returns {Record<string, string>}
 */
function activityFields({ game: { tree }, activity }) {
  if ("mistake" in activity) return { mistake: wordsTo(tree, activity.mistake).join(".") };
  if (!("mistakes" in activity)) return {};
  const practice = activity.mistakes.map((node) => pathTo(tree, node).length).join(".");
  if (activity.type === "tally") return { practice, progress: `${activity.mistakes.length}.${activity.solved}` };
  const { index, solved, missed, stage, puzzle } = activity;
  const progress = [index, solved, Number(missed)].join(".");
  return {
    practice,
    progress,
    stage: stage.type === "asked" && stage.hinted ? "hinted" : stage.type,
    ...(puzzle && { puzzle: [puzzle.seed, puzzle.difficulty, puzzle.goal].join(".") }),
  };
}

/**
 * Each line is how many moves it shares with the one before, and then the rest: `0.4.4.5_2.3` is 445 and 443.
 * @param {string[][]} lines
 */
function writeLines(lines) {
  const write = (/** @type {string[]} */ words, /** @type {number} */ index) => {
    const differs = words.findIndex((word, place) => word !== lines[index - 1]?.[place]);
    const shared = differs < 0 ? words.length : differs;
    return [shared, ...words.slice(shared)].join(".");
  };
  return lines.map(write).join("_");
}

/** @param {string} text */
function readLines(text) {
  /** @type {string[][]} */
  const lines = [];
  for (const [shared, ...rest] of text ? text.split("_").map((line) => line.split(".")) : [])
    lines.push([...(lines.at(-1) ?? []).slice(0, Number(shared)), ...rest]);
  return lines;
}
