// The solver's questions and answers, as `fourfold-report` defines them in its module `page`.

/**
 * @typedef {"connect4" | "boxes"} Kind
 * @typedef {{text: string, size: string, turn?: number | null, moves?: string[], ply?: number, skip?: number, survey?: boolean, picture?: boolean, level?: string, seed?: number}} Request
 * @typedef {{word: string, name: string, phrase: string, at: number | number[]}} Move
 * @typedef {Move & {player: number, estimated?: boolean}} Played The page marks where the top level had no proof.
 * @typedef {{answer: string, headline: string, reason: string, drops?: number[][] | null, four: number[][]}} Task
 */

/**
 * @typedef {object} Board
 * @property {number[]} size
 * @property {string[]} rows Each disc or box by its owner's initial, the top row first.
 * @property {Task} task
 * @property {string[][]} [axes] The names of the columns and the rows of dots.
 * @property {number[][]} [setUp] The lines that were there before the first move.
 * @property {number[][]} [winning]
 * @property {number[] | null} [last]
 * @property {number[][]} [landings]
 */

/**
 * A whole line, and from `ply` on, one position of it.
 * @typedef {object} View
 * @property {string} text
 * @property {string} start
 * @property {string} record
 * @property {number} turn
 * @property {string[]} notes
 * @property {string[]} names
 * @property {Played[]} moves
 * @property {boolean} blank
 * @property {boolean} finished
 * @property {string | null} unsolvable
 * @property {number} ply
 * @property {string} status
 * @property {number} toMove
 * @property {number | null} winner
 * @property {number[] | null} score
 * @property {Move[]} legal
 * @property {Board} board
 * @property {{text: string, marks: {at: number[], label: string, player: number | null, long: boolean}[]} | null} survey
 * @property {string} [picture]
 */

/**
 * @typedef {{label: string, outcome: string, best: boolean}} Value
 * @typedef {{done: boolean, summary: string, settled: boolean, values: Record<string, Value>, estimate: Move | null}} Solution
 * @typedef {{kind: string, text: string, terms: string[], line: Played[], better: Played[]}} Reason
 * @typedef {{verdict: string, comparison: string, best: string[] | null, score: number | null, reason: Reason | null}} Judgement
 * @typedef {{done: boolean, story: string, accuracy: string[], moves: Judgement[]}} Review
 * @typedef {{done: boolean, move: Move, proven: boolean}} Choice
 * @typedef {View & {game: Kind, fitsShownSize: boolean}} Opened
 * @typedef {{view: View, open: Opened, solve: Solution, review: Review, choose: Choice}} Answers
 * @typedef {{kind: Kind, action: keyof Answers, request: Request}} Question
 */

/**
 * Gives each line of JSON that answers `question` to `receive`, until `signal` says to stop.
 * @typedef {(question: Question, receive: (line: string) => void, signal?: AbortSignal) => Promise<void>} Send
 */

export {};
