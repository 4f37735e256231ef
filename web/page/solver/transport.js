// Carries questions to `fourfold serve`. The static site has a file of its own in place of this one.

import { Refusal } from "./refusal.js";

/** @import {Send} from "./schema.js" */

export const TROUBLE = "The server does not answer. Is “fourfold serve” still running? Trying again…";

/** @type {Send} */
export async function send({ kind, action, request }, receive, signal) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(request);
  const response = await fetch(`api/${kind}/${action}`, { method: "POST", headers, body, signal });
  if (response.status === 413) throw new Refusal({ message: "That is more text than the server takes." });
  if (response.status === 400 && !response.headers.get("Content-Type")?.includes("json"))
    throw new Refusal({ message: "That is not text." });
  if (!response.body || ![200, 400].includes(response.status)) throw new Error(`status ${response.status}`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    lines.forEach((line) => receive(line));
  }
  if (rest) receive(rest);
}
