// The package's entry point in a browser, and for a bundler.

import { gamesOn } from "./games.js";
import { BROWSER } from "./solver/browser.js";

export { InputError } from "./options.js";

export const { connect4, boxes } = gamesOn(BROWSER);
