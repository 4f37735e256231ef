// The estimates that stand in for proofs in Dots and Boxes.

import assert from "node:assert/strict";
import { address, onBothHosts, onOwnSite, onSite, sample } from "./user.js";

/** Ten lines wall in the top row of boxes, and the eleventh opens it. */
const WALLS = [1, 2].flatMap((y) => [1, 2, 3, 4, 5].map((x) => `${x} ${y} ${x + 1} ${y}`));
const GIFT = address({ game: "boxes", size: "6x6", text: ["6", ...WALLS, "1 1 1 2"].join("\n"), mode: "analyse" });
const EMPTY = address({ game: "boxes", size: "6x6", mode: "analyse" });

onBothHosts("an opening has a chance on every line, and a gift is a likely mistake", GIFT, async (user) => {
  await user.sees("#detail", /B's estimated chance is \d+%|B wins/);
  await user.sees(".value.chance", "%");
  // Proofs replace some of the chances as they arrive.
  assert.equal(await user.count(".value:is(.chance, .win, .loss)"), 49);
  assert.ok((await user.count(".value.chance")) > 10);
  await user.sees("#verdict", /a likely mistake\..* By an estimate, .* looks clearly better/);
  assert.ok((await user.count("#graph .estimated")) >= 10);
  assert.equal(await user.count("#moves .blunder"), 0);
});

onSite("an empty board is too early to tell, and has only a few suggestions", EMPTY, async (user) => {
  await user.sees("#detail", "It is too early to tell who is winning");
  assert.deepEqual(await user.texts(".value.chance"), ["try", "try", "try"]);
});

onSite("the analysis says who has control", address({ game: "boxes", text: sample("boxes-2.in"), ply: 17 }), (user) =>
  user.sees("#detail", /with best play\. [AB] has control\./),
);

onOwnSite("the network is fetched only for Dots and Boxes", async (user) => {
  const hasNetwork = () => user.host.sent.some(({ name }) => name.includes("network"));
  await user.open(address({ game: "connect4", text: "4453", mode: "analyse" }));
  await user.sees("#detail", "with best play");
  assert.equal(hasNetwork(), false);
  await user.open(GIFT);
  await user.sees(".value.chance", "%");
  assert.equal(hasNetwork(), true);
});
