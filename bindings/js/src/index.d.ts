// The package's interface. The types of its results are generated from the solver's own.

import type * as Boxes from "./boxes.js";
import type * as Connect4 from "./connect4.js";

export type { Boxes, Connect4 };

export type Level = "beginner" | "casual" | "club" | "expert" | "full";

export interface Options {
  /** The board, if the text does not state it: `"8x7"` for 8 columns and 7 rows, or `"4x4 dots"` or `"3x3 boxes"`. */
  size?: string;
  /** Whether columns and dots count from 0, in the text and in the result. */
  zeroBased?: boolean;
  /** Who is to move in a Connect Four grid. By default, Red began. Red's discs are `R`, `X` or `1`. */
  turn?: Connect4.Player;
  /** Aborting it rejects the call at once, with the signal's reason, and stops its search. */
  signal?: AbortSignal;
}

export interface SearchOptions extends Options {
  /** The time limit, or 0 for none. It is 10 by default, or 30 for a review or a puzzle. */
  seconds?: number;
}

export interface SolveOptions extends SearchOptions {
  /** Whether to score every move, as `moves`. This is true by default. */
  all?: boolean;
  /** Whether to add best play to the end of the game, as `line`. */
  line?: boolean;
  /** Whether to say how the result comes about. */
  explain?: boolean;
}

export interface ChooseOptions extends SearchOptions {
  /** It is `"full"` by default. */
  level?: Level;
  /** The same seed gives the same move. It is random by default. */
  seed?: number;
}

export interface ReviewOptions extends SearchOptions {
  /** Whether to add the reasons that take longer to find, such as plans, and the whole `explanation`. */
  explain?: boolean;
}

export interface PuzzleOptions extends SearchOptions {
  /** One of the game's themes, such as `"double-threat"` or `"double-dealing"`. */
  theme?: string;
  /** From 1 to 5. */
  difficulty?: number;
  /** The same seed gives the same puzzle, within one release. It is random by default. */
  seed?: number;
}

/** The calls that both games have. Each `text` is anything that the command reads, or `""` for the empty board. */
interface Game<Solution extends { moves?: unknown }, Chosen, Review, Puzzle, Shown> {
  /** Proves a position's score and a best move. What is not proven within the time limit is null. */
  solve(text: string, options?: SolveOptions & { all?: true }): Promise<Solution & Required<Pick<Solution, "moves">>>;
  solve(text: string, options?: SolveOptions): Promise<Solution>;
  /** The move that the computer plays at a level. */
  choose(text: string, options?: ChooseOptions): Promise<Chosen>;
  /** Judges each move of a game, and gives the reason for each mistake. */
  review(text: string, options?: ReviewOptions): Promise<Review>;
  /** Makes a puzzle. It rejects if none is found within the time limit. */
  puzzle(options?: PuzzleOptions): Promise<Puzzle>;
  /** The board, whose turn it is, and who has won. This takes no search. */
  show(text: string, options?: Options): Promise<Shown>;
  /** The board as an SVG document. */
  svg(text: string, options?: Options): Promise<string>;
}

export type Connect4Board = Extract<Connect4.Shown, { rows: unknown }>;
export type BoxesBoard = Extract<Boxes.Shown, { owners: unknown }>;

export const connect4: Game<Connect4.Solution, Connect4.Chosen, Connect4.Review, Connect4.Puzzle, Connect4Board> & {
  /** The fewest drops with which Red wins if Blue never moves. */
  cheat(text: string, options?: Options): Promise<Connect4.Cheat>;
};

export const boxes: Game<Boxes.Solution, Boxes.Chosen, Boxes.Review, Boxes.Puzzle, BoxesBoard> & {
  /** Who made each move of a record, and the score. */
  replay(text: string, options?: Options): Promise<Boxes.Replay>;
};

/** A text or an option that cannot be used. Its message names the cause. */
export class InputError extends Error {}
