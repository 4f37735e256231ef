// A position to play towards a goal. Puzzles, lessons and practice all use it. Its moves are its own, and are never
// added to a game. The solver judges them, and its answer is a `Step`.

/** @import {Played, Step} from "../../solver/schema.js" */

/**
 * A wrong try.
 * @typedef {object} Failure
 * @property {Played[]} line The try, and the moves that refute it.
 * @property {number} shown How many of them are on the board. It is 0 once they are taken back.
 * @property {boolean} isHeld Whether they stay on the board until the visitor takes them back.
 * @property {string} text
 * @property {string[]} terms
 */

/**
 * @typedef {object} Exercise
 * @property {number} origin The node of the game at which it starts.
 * @property {Played[]} line The right moves and their replies, and then any tries that are still to be judged.
 * @property {number} judged How many of those are known to stand.
 * @property {Step | null} step What the solver says of `line`, once it has answered.
 * @property {string | null} aim The goal in words, once the solver has set it.
 * @property {Failure | null} failure The last try at this step, if it was wrong.
 * @property {boolean} isHinted Whether this step's hint is shown.
 * @property {Played | null} given The visitor's last move, if it was shown to them.
 * @property {boolean} isHelped Whether any move of `line` was shown to them.
 * @property {boolean} isMissed Whether there has been a wrong try, or a move was shown.
 * @property {number} back How many moves the board is stepped back from the end of a solution.
 */

/** How long each move of a reply or a refutation waits, and how long a whole refutation stays. */
const MOVE_MS = 500;
const REFUTATION_MS = 2500;

const UNPROVEN = "The solver could not judge that move in time, so it was taken back.";

/**
 * @param {number} origin
 * @param {Played[]} line
 * @returns {Exercise}
 */
export function beginExercise(origin, line = []) {
  const unaided = { failure: null, isHinted: false, given: null, isHelped: false, isMissed: false };
  return { origin, line, judged: 0, step: null, aim: null, back: 0, ...unaided };
}

/**
 * The moves after the origin. The board shows all but the last `back` of them.
 * @param {Exercise} exercise
 */
export function movesOf({ line, failure }) {
  return failure ? [...line, ...failure.line.slice(0, failure.shown)] : line;
}

/** @param {Exercise} exercise */
export function isSolved({ step }) {
  return step?.standing === "solved";
}

/** @param {Exercise} exercise */
export function isRefuting({ failure }) {
  return failure !== null && failure.shown > 0;
}

/**
 * A right move, if it is the visitor's turn and the solver has named one.
 * @param {Exercise} exercise
 */
export function answerOf({ step }) {
  return step?.standing === "open" && step.replies.length === 0 ? step.answer : null;
}

/**
 * Takes the solver's word on the exercise's line.
 * @param {Exercise} exercise
 * @param {Step} step
 * @returns {Exercise}
 */
export function hear(exercise, step) {
  const { line, judged } = exercise;
  const aim = step.aim ?? exercise.aim;
  if (step.standing === "wrong") {
    const failure = { line: step.line, shown: 1, isHeld: false, text: step.text, terms: step.terms };
    return { ...exercise, aim, line: line.slice(0, step.kept), judged: step.kept, failure, isMissed: true };
  }
  if (step.standing === "unproven" && line.length > judged) {
    const failure = { line: [], shown: 0, isHeld: false, text: UNPROVEN, terms: [] };
    return { ...exercise, aim, line: line.slice(0, judged), failure };
  }
  return { ...exercise, aim, step, judged: line.length };
}

/**
 * What happens next by itself, and after how long.
 * @param {Exercise} exercise
 * @returns {{exercise: Exercise, delay: number} | null}
 */
export function upcoming(exercise) {
  const { line, step, failure } = exercise;
  if (failure && failure.shown > 0) {
    if (failure.shown < failure.line.length) {
      return { exercise: { ...exercise, failure: { ...failure, shown: failure.shown + 1 } }, delay: MOVE_MS };
    }
    return failure.isHeld ? null : { exercise: takeBack(exercise), delay: REFUTATION_MS };
  }
  if (step?.standing !== "open" || step.replies.length === 0) return null;

  const [reply, ...replies] = step.replies;
  // A reply that ends the game solves the exercise, and only the solver can say why.
  const endsGame = replies.length === 0 && step.answer === null;
  const replied = { line: [...line, reply], judged: line.length + 1, step: endsGame ? null : { ...step, replies } };
  return { exercise: { ...exercise, ...replied }, delay: MOVE_MS };
}

/**
 * Makes the visitor's move, on a board that shows all of the line and nothing else.
 * @param {Exercise} exercise
 * @param {Played} move
 * @returns {Exercise}
 */
export function attempt(exercise, move) {
  return { ...exercise, line: [...exercise.line, move], step: null, failure: null, isHinted: false, given: null };
}

/**
 * Makes the right move for the visitor.
 * @param {Exercise} exercise
 * @param {Played} answer
 * @returns {Exercise}
 */
export function give(exercise, answer) {
  return { ...attempt(exercise, answer), given: answer, isHelped: true, isMissed: true };
}

/**
 * Takes a wrong try off the board. What was said of it stays.
 * @param {Exercise} exercise
 * @returns {Exercise}
 */
export function takeBack(exercise) {
  const { failure } = exercise;
  return { ...exercise, failure: failure && { ...failure, shown: 0 } };
}

/**
 * Goes back to before the visitor's last move, unless they have made none.
 * @param {Exercise} exercise
 * @returns {Exercise | null}
 */
export function undo(exercise) {
  const { line, isHelped } = exercise;
  const last = line.findLastIndex(({ player }) => player === line[0].player);
  if (last < 0) return null;
  const afresh = { step: null, failure: null, isHinted: false, given: null, isHelped: isHelped && last > 0 };
  return { ...exercise, ...afresh, line: line.slice(0, last), judged: Math.min(last, exercise.judged) };
}

/**
 * Plays the last wrong try and its refutation again, and leaves them on the board.
 * @param {Exercise} exercise
 * @returns {Exercise}
 */
export function refuteAgain(exercise) {
  const { failure } = exercise;
  return { ...exercise, failure: failure && { ...failure, shown: 1, isHeld: true } };
}
