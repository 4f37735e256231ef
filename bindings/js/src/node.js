// The package's entry point in Node.js.

import { gamesOn } from "./games.js";
import { NODE } from "./solver/node.js";

export { InputError } from "./options.js";

export const { connect4, boxes } = gamesOn(NODE);
