// The Connect Four course. A position is the columns that were played.

/** @import {Lesson} from "../lessons.js" */
/** @import {Plan} from "../../../solver/schema.js" */

const RED = 0;
const BLUE = 1;

/**
 * The four that begins in the cell `x`, `y`, and goes on by `right` and `up` at each step.
 * @param {number} x
 * @param {number} y
 * @param {{right: number, up: number}} direction
 */
function four(x, y, { right, up }) {
  return /** @type {Plan["fours"][number]} */ ([0, 1, 2, 3].map((step) => [x + step * right, y + step * up]));
}

const LEVEL = { right: 1, up: 0 };
const FALLING = { right: 1, up: -1 };

/** @type {Lesson[]} */
export const CONNECT4_COURSE = [
  {
    id: "blocking",
    title: "Blocking",
    summary: "See three in a line, and stop the fourth.",
    paragraphs: [
      "A threat is an empty cell where a player would make four. It can be in a row, a column or a diagonal.",
      "Before every move, ask two questions. Can I make four now? If not, can my opponent make four next? If they can, drop your disc in that cell to block it.",
    ],
    picture: {
      text: "24744335",
      caption: "Blue has three in the bottom row. The dotted cell is the threat, so Red must play column 6.",
      plan: { player: BLUE, fours: [four(3, 1, LEVEL)] },
    },
    positions: [
      { text: "34253525", prompt: "Look up the columns.", right: ["5"] },
      { text: "52635774", prompt: "Look along the rows.", right: ["1"] },
      { text: "336145354254", prompt: "Diagonals are the easiest to miss.", right: ["5"] },
      { text: "35352146534344", prompt: "Blue has a threat. But can you make four first?", right: ["5"] },
    ],
  },
  {
    id: "under-threat",
    title: "Not playing under a threat",
    summary: "Do not build the step that your opponent needs.",
    paragraphs: [
      "A threat in mid-air cannot be played yet, because a disc would fall past it. It becomes playable when someone fills the cell directly beneath it.",
      "So look at the cell above the one that you want. If your opponent would make four there, choose another column.",
    ],
    picture: {
      text: "22333535",
      caption: "If Red plays column 4 (✕), Blue plays on top of it and makes four in row 2.",
      plan: { player: BLUE, fours: [four(2, 2, LEVEL)] },
      moves: { 4: "played" },
    },
    positions: [
      {
        text: "2436753533635656",
        prompt: "One column loses at once. Find it, and play any other.",
        right: ["1", "2", "3", "5", "6", "7"],
      },
      {
        text: "33455255",
        prompt: "The middle is usually the best place. Is it here?",
        right: ["1", "2", "3", "5", "6", "7"],
      },
      {
        text: "223374575543414443321567732117",
        prompt: "This time two columns lose. Check each one before you move.",
        right: ["1", "2", "7"],
      },
    ],
  },
  {
    id: "double-threats",
    title: "Double threats",
    summary: "Make two threats with one disc.",
    paragraphs: [
      "An opponent who is awake will block a single threat. But they have only one disc for each turn, so they cannot block two.",
      "Look for a cell that belongs to two of your lines at once, or for three in a row with both ends open. If your opponent is about to get one, take a cell of it first.",
    ],
    picture: {
      text: "44553",
      caption: "Red has three with both ends open. Blue can block one end, and Red wins at the other.",
      plan: { player: RED, fours: [four(2, 1, LEVEL), four(3, 1, LEVEL)] },
    },
    positions: [
      { text: "57754455", prompt: "Make three with both ends open.", right: ["3"] },
      { text: "355664776243", prompt: "One cell serves two of your lines.", right: ["6"] },
      { text: "27454531235644", prompt: "Combine a row and a diagonal.", right: ["2"] },
      { text: "445", prompt: "You are Blue, and Red is one move from three with both ends open.", right: ["3", "6"] },
    ],
  },
  {
    id: "stacked-threats",
    title: "Stacked threats",
    summary: "Put one threat directly above another.",
    paragraphs: [
      "Two threats in one column, one directly above the other, are as good as a double threat.",
      "When your opponent blocks the lower one, their disc becomes the step to the upper one. You play on top of it, and win.",
    ],
    picture: {
      text: "4475464353345",
      caption: "Blue must block in column 6, and Red then makes four in the cell above.",
      plan: { player: RED, fours: [four(4, 4, FALLING), four(3, 3, LEVEL)] },
    },
    positions: [
      { text: "644462363267", prompt: "You have the two threats already. Make the lower one playable.", right: ["5"] },
      { text: "22634264234332", prompt: "You have one threat in column 5. Add another beneath it.", right: ["7"] },
      { text: "6456644753", prompt: "Force a block first, and then stack two threats.", right: ["5"] },
    ],
  },
  {
    id: "forcing-runs",
    title: "Forcing runs",
    summary: "Keep your opponent blocking until you win.",
    paragraphs: [
      "A move that threatens to make four next is forcing: your opponent has to block, so you know their reply.",
      "That lets you plan several moves ahead. Each forcing move adds a disc of yours for free, and the forced block can build a step for you. Look for a run that ends in two threats.",
    ],
    picture: {
      text: "76643652435",
      caption: "Red's last disc forces Blue to block in column 7. Red will then play column 5 again, with two threats.",
      plan: { player: RED, fours: [four(4, 2, LEVEL)] },
    },
    positions: [
      { text: "571634472466", prompt: "Force one block, and then make two threats.", right: ["5"] },
      { text: "454675344734", prompt: "Blue's block can be the step that you need.", right: ["1"] },
      { text: "1442435133", prompt: "This run ends in stacked threats.", right: ["5"] },
      { text: "76644156", prompt: "Force two blocks this time.", right: ["5"] },
    ],
  },
  {
    id: "zugzwang",
    title: "Zugzwang",
    summary: "Wait until your opponent has no safe move.",
    paragraphs: [
      "Nobody may pass. When the other columns are full, someone has to play beneath a threat. A player who would like to pass, but has to move, is in zugzwang.",
      "So do not play beneath your own threat, or it will be blocked. Play waiting moves in other columns, and leave that cell to your opponent.",
    ],
    picture: {
      text: "347365443647574333677555524227112122666",
      caption: "Only column 1 is left, and Blue has to play there. Red then makes four on top.",
      plan: { player: RED, fours: [four(1, 5, LEVEL)] },
    },
    positions: [
      {
        text: "36653265247443133553447477751157111222",
        prompt: "Your threat is in column 6. Make Blue play beneath it.",
        right: ["2"],
      },
      {
        text: "4254563355436716251435334264117122217",
        prompt: "You are Blue now. Find your threat, and wait.",
        right: ["7"],
      },
      {
        text: "33353133444472246564255557222667",
        prompt: "Find your threat, and keep out of its column until Blue has played there.",
        right: ["6", "7"],
      },
    ],
  },
  {
    id: "odd-and-even",
    title: "Odd and even threats",
    summary: "Know in advance who will run out of moves.",
    paragraphs: [
      "Count the rows from the bottom. A threat in row 3 or 5 is odd, and one in row 2, 4 or 6 is even.",
      "Suppose that a threat is in a column that nobody has played in, and both players fill the other six first. Those hold 36 discs, which is an even number, so Red has to start the last column. Red then gets its rows 1, 3 and 5, and Blue gets rows 2, 4 and 6. The same holds if the column already has some discs.",
      "So Red wants an odd threat, and Blue wants an even one. A threat on the wrong row is usually just blocked.",
      "Blue can make sure of the even rows by answering every disc in the same column, directly on top of it. That is called claimeven.",
    ],
    picture: {
      text: "466554732652131533613223525644414",
      caption:
        "Red's threat is in row 3, which is odd. Blue will have to play row 2 of that column, and Red gets row 3.",
      plan: { player: RED, fours: [four(4, 6, FALLING)] },
      label: "odd",
    },
    positions: [
      {
        text: "5715445365215235143672744622336431",
        prompt: "You are Red. Make a threat in an odd row, and then wait.",
        right: ["6"],
      },
      {
        text: "51557376551426537776671634264211",
        prompt: "You can make an even threat or an odd one. Which does Red want?",
        right: ["3"],
      },
      {
        text: "6353474657712334552344675576636",
        prompt: "You are Blue now. Make the kind of threat that Blue wants.",
        right: ["4"],
      },
    ],
  },
];
