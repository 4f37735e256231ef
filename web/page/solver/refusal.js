import { capitalised } from "../model/words/phrases.js";

/** An answer of no, with a reason for the user. Unlike any other failure, asking again would not help. */
export class Refusal extends Error {
  /** @param {{message: string, excerpt?: string[]}} error */
  constructor({ message, excerpt }) {
    super(asSentence(message));
    /** The text before the fault, the fault, and the text after it. */
    this.excerpt = excerpt;
  }
}

/** @param {string} message */
function asSentence(message) {
  // The solver quotes as a terminal would.
  const quoted = message.replaceAll(/`([^`]*)`/g, "“$1”");
  const hasStop = /([.?]|[.?]”)$/.test(quoted);
  return capitalised(hasStop ? quoted : `${quoted}.`);
}
