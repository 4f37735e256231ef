// Talks to the server, which holds all the rules.

/**
 * @typedef {{word: string, at: number | number[], phrase: string}} Move
 * @typedef {{answer: string, reason: string, drops?: number[][]}} Task
 * @typedef {{size: number[], rows: string[], task: Task, setUp?: number[][], winning?: number[][], last?: number[], landings?: number[][]}} Board
 * @typedef {object} View
 * @property {string} text The whole record.
 * @property {number} turn Who makes its first move.
 * @property {string[]} notes
 * @property {string[]} names
 * @property {(Move & {player: number})[]} moves
 * @property {number} ply How many of the moves the board shows.
 * @property {string} status
 * @property {number} toMove
 * @property {Move[]} legal
 * @property {Board} board
 * @typedef {{text: string, outcome: string, best: boolean, words: string}} Value
 * @typedef {{done: boolean, summary: string, settled: boolean, values: Record<string, Value>, estimate: Move | null}} Solution
 * @typedef {{verdict: string, remark: string, score: number | null}} Judgement
 * @typedef {{done: boolean, story: string, accuracy: string[], moves: Judgement[]}} Review
 * @typedef {{move: Move, proven: boolean}} Choice
 */

export class Refusal extends Error {
  /** @param {{message: string, excerpt?: string[]}} error */
  constructor(error) {
    super(error.message);
    /** The text before the fault, the fault, and the text after it. */
    this.excerpt = error.excerpt;
  }
}

/** One kind of request. A new one cancels the last, which stops its search on the server. */
export class Channel {
  #current = new AbortController();

  cancel() {
    this.#current.abort();
    this.#current = new AbortController();
  }

  /**
   * Gives each line of the answer to `receive`, and ends quietly if cancelled.
   * @template T
   * @param {string} route
   * @param {object} request
   * @param {(update: T) => void} receive
   */
  async ask(route, request, receive) {
    this.cancel();
    const { signal } = this.#current;
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`api/${route}`, { method: "POST", headers, body: JSON.stringify(request), signal });
      if (response.status === 413) throw new Refusal({ message: "That is longer than the limit of 1 MiB." });
      if (!response.headers.get("Content-Type")?.includes("json"))
        throw new Refusal({ message: await response.text() });
      for await (const line of lines(response)) {
        const update = JSON.parse(line);
        if (update.error) throw new Refusal(update.error);
        if (!signal.aborted) receive(update);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}

/** @param {Response} response */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
  if (rest) yield rest;
}
