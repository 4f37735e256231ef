// The worker in a browser.

import { obey } from "./orders.js";

/** @param {string} ticket */
function isReadable(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Where a host's policy forbids reading blobs, each search runs to its time limit. */
const ticketsWork = isReadable(URL.createObjectURL(new Blob()));

addEventListener("message", ({ data }) => {
  obey(data, { reply: (reply) => postMessage(reply), isValid: (ticket) => !ticketsWork || isReadable(ticket) });
});
