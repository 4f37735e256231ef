// Carries questions to `fourfold serve`. The static site has a file of its own in place of this one.

import { Refusal } from "./refusal.js";

/** @import {Send} from "./schema.js" */

export const TROUBLE = "The server does not answer. Is “fourfold serve” still running? Trying again…";

/** The server gives each search all its cores, so it never has one to spare. */
export const HAS_WORKERS = false;

const OK = 200;
const BAD_REQUEST = 400;
const TOO_LARGE = 413;

/** @type {Send} */
export async function send({ kind, action, request }, receive, signal) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(request);
  const response = await fetch(`api/${kind}/${action}`, { method: "POST", headers, body, signal });

  const { status } = response;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  if (status === TOO_LARGE) throw new Refusal({ message: "That is more text than the server takes." });
  if (status === BAD_REQUEST && !isJson) throw new Refusal({ message: "That is not text." });
  if (!response.body || (status !== OK && status !== BAD_REQUEST)) throw new Error(`status ${status}`);
  await readLines(response.body, receive);
}

/**
 * @param {NonNullable<Response["body"]>} body
 * @param {(line: string) => void} receive Given each line as soon as it has come.
 */
async function readLines(body, receive) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) receive(line);
  }
  if (unfinished) receive(unfinished);
}
