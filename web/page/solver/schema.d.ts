// The page's own types for its questions. The rest come from `fourfold-protocol`, by `npm run types`.

import type * as api from "../../api.js";

export type * from "../../api.js";

export type Kind = "connect4" | "boxes";

/** Every other field has a default. */
export type Request = Pick<api.Request, "text" | "size"> & Partial<api.Request>;

/** The page marks where the top level had no proof. */
export type Played = api.PlayedMove & { estimated?: boolean };

export type Answers = {
  view: api.View;
  open: api.Opened & { game: Kind };
  solve: api.Solution;
  explain: api.Outlook;
  review: api.Review;
  choose: api.Choice;
  puzzle: api.Puzzle;
  exercise: api.Step;
};

export type Question = { kind: Kind; action: keyof Answers; request: Request };

/** Gives each line of JSON that answers `question` to `receive`, until `signal` says to stop. */
export type Send = (question: Question, receive: (line: string) => void, signal?: AbortSignal) => Promise<void>;
