// The Dots and Boxes course. A position is a diagram, and a line is named by its dots, with a1 at the bottom left.

/** @import {Lesson} from "../lessons.js" */

/** @type {Lesson[]} */
export const BOXES_COURSE = [
  {
    id: "safe-lines",
    title: "Safe lines and chains",
    summary: "Take what is offered, and offer nothing.",
    paragraphs: [
      "If you draw the third side of a box, your opponent draws the fourth, takes it and moves again. A line that gives no box a third side is safe.",
      "Boxes that each have two sides drawn join up into a chain, like a corridor. One line in a chain opens it, and your opponent can then take all of its boxes, one after another. So play safe lines for as long as you can.",
    ],
    picture: {
      text: `
        A to move
        o---o---o---o

        o---o---o---o
                    |
        o---o---o   o
                    |
        o   o---o---o`,
      caption: "Each number is the length of that box's chain. Only the two lines marked ✓ are safe.",
      moves: { "a1-a2": "better", "a1-b1": "better" },
    },
    positions: [
      {
        text: `
          A to move
          o---o---o
          |       |
          o---o   o
                  |
          o---o---o`,
        prompt: "B has opened a chain. Start with the box that has three sides.",
        right: ["b2-b3"],
      },
      {
        text: `
          B to move
          o---o---o   o
                  |
          o---o   o   o
          |       |   |
          o   o---o   o
          |           |
          o---o---o---o`,
        prompt: "Draw a safe line. Look for a box with fewer than two sides.",
        right: ["c4-d4", "d3-d4"],
      },
      {
        text: `
          B to move
          o   o---o---o
          |   |       |
          o   o   o   o
          |       |   |
          o   o   o   o
              |       |
          o---o---o---o`,
        prompt: "A line between two boxes is safe only if it is safe for both.",
        right: ["b2-b3"],
      },
      {
        text: `
          A to move
          o---o   o   o
          |   |   |
          o   o   o---o
          |   |
          o   o---o---o
          |           |
          o---o   o   o`,
        prompt: "Take what is on offer. You then have to move again, so find a safe line.",
        right: ["a3-b3"],
      },
    ],
  },
  {
    id: "shortest-chain",
    title: "Giving the shortest chain",
    summary: "When you must give, give little.",
    paragraphs: [
      "Sooner or later no safe line is left, and someone has to open a chain. Whoever takes that chain has to move again, so they must open the next one.",
      "Open the shortest chain, and the longer ones come to you. A chain that closes on itself is called a loop.",
    ],
    picture: {
      text: `
        A to move
        o   o   o   o
            |   |   |
        o---o   o   o
                |   |
        o---o---o   o
                    |
        o---o---o---o`,
      caption: "No safe line is left. The line marked ✓ gives away one box, and the line marked ✕ gives away five.",
      moves: { "a4-b4": "better", "c4-d4": "played" },
    },
    positions: [
      {
        text: `
          A to move
          o   o   o---o
              |       |
          o---o---o   o
          |       |   |
          o   o   o   o
          |   |       |
          o   o---o---o`,
        prompt: "There are two chains. Which one should B get?",
        right: ["a3-a4", "a4-b4"],
      },
      {
        text: `
          A to move
          o---o---o---o
          |           |
          o   o---o   o
          |       |   |
          o---o   o   o
              |       |
          o   o---o---o`,
        prompt: "Here are a loop and a single box.",
        right: ["a1-a2", "a1-b1"],
      },
      {
        text: `
          A to move
          o   o   o   o
              |   |   |
          o---o   o   o
                  |   |
          o---o---o   o
          | A | A |
          o---o---o---o`,
        prompt: "You have two boxes, and need five.",
        right: ["a3-a4", "a4-b4"],
      },
    ],
  },
  {
    id: "double-dealing",
    title: "Double-dealing",
    summary: "Give up two boxes to win the next chain.",
    paragraphs: [
      "If you take a whole chain, you have to move again, and that opens the next chain for your opponent.",
      "There is a way out. Take all but the last two boxes, and then draw the line at the far end of those two. That takes nothing, so your turn is over. Your opponent gets both boxes with one line, and then has to open the next chain for you.",
      "This is double-dealing. You can repeat it on every long chain, which is one of three boxes or more. The player who can do so has control.",
      "A loop that has been opened can be taken from both ends. There you must leave four boxes, and draw the line that cuts them into two pairs.",
    ],
    picture: {
      text: `
        A to move
        o---o---o---o
        | A |
        o---o---o---o
                    |
        o---o---o   o
                    |
        o---o---o---o`,
      caption:
        "If A takes the two boxes (✕), A must open the chain of 6 and loses 3-6. If A double-deals (✓), B must open it, and A wins 7-2.",
      moves: { "d3-d4": "better", "c3-c4": "played" },
    },
    positions: [
      {
        text: `
          A to move
          o---o---o---o
                  |   |
          o---o   o   o
          |       |
          o   o---o---o
          |
          o---o---o---o`,
        prompt: "Two boxes are on offer. Leave them to B, with the line at their far end.",
        right: ["d2-d3"],
      },
      {
        text: `
          A to move
          o---o---o---o
          |
          o---o---o---o

          o---o---o---o`,
        prompt: "Three boxes are on offer. Take one, and then double-deal.",
        right: ["b2-b3"],
      },
      {
        text: `
          A to move
          o---o---o---o---o
          |
          o---o---o---o---o
                  |
          o---o   o   o---o
                  |
          o---o---o---o---o`,
        prompt: "Two more chains are to come. Keep control until the last one.",
        right: ["b3-b4"],
      },
      {
        text: `
          A to move
          o---o---o   o
          |           |
          o   o---o---o
          |   |       |
          o   o---o   o
              |       |
          o---o---o---o`,
        prompt:
          "B has opened a loop, which can be taken from both ends. To double-deal there, leave four boxes, and cut them into two pairs.",
        right: ["c2-d2"],
      },
    ],
  },
  {
    id: "take-everything",
    title: "When not to double-deal",
    summary: "Count before you give boxes away.",
    paragraphs: [
      "Double-dealing costs two boxes, or four in a loop. It is worth that only if it wins you more.",
      "Take everything if it is the last chain, or if only short chains are left. Also take everything if a spare short chain is left, with which you can make your opponent open the long one anyway.",
    ],
    picture: {
      text: `
        A to move
        o---o   o---o
        |       | B |
        o---o---o---o
        | A | A |
        o---o---o   o`,
      caption: "Only one other box is left. Taking the two boxes (✓) wins 4-2, and double-dealing (✕) only draws.",
      moves: { "b2-b3": "better", "b3-c3": "played" },
    },
    positions: [
      {
        text: `
          A to move
          o---o---o   o
              | A |
          o   o---o---o
              |
          o---o---o---o
          | B |
          o---o   o---o`,
        prompt: "Is there a long chain to fight for?",
        right: ["c2-c3"],
      },
      {
        text: `
          A to move
          o---o   o   o
          |       |
          o---o---o---o
                      |
          o---o---o   o
                      |
          o---o---o---o`,
        prompt: "There is a long chain, but there is a spare single box too.",
        right: ["b3-b4"],
      },
      {
        text: `
          A to move
          o---o---o---o
          | A | B | B |
          o---o---o---o
          | A |
          o---o---o---o

          o---o---o---o`,
        prompt: "Count both ways before you choose. You need five boxes.",
        right: ["d2-d3"],
      },
    ],
  },
  {
    id: "handout",
    title: "The hard-hearted handout",
    summary: "Open a chain of two in the middle.",
    paragraphs: [
      "If you open a chain of two at one end, your opponent has a choice. They can take both boxes, or double-deal and give the move back to you.",
      "Draw the line between the two boxes instead. Each box then has three sides, and there is no way to double-deal. Your opponent takes them and has to move. This is the hard-hearted handout.",
    ],
    picture: {
      text: `
        A to move
        o   o---o---o
        |   |       |
        o   o   o   o
        |       |   |
        o---o---o   o
        |       |   |
        o   o   o   o`,
      caption:
        "After the middle line (✓), B must open the chain of 7. After an end line (✕), B double-deals, and A must open it.",
      moves: { "b1-b2": "better", "a1-b1": "played" },
    },
    positions: [
      {
        text: `
          A to move
          o---o---o   o
          |       |   |
          o   o   o   o
          |       |
          o---o---o---o`,
        prompt: "You must give the chain of two. Leave B no choice.",
        right: ["c2-d2"],
      },
      {
        text: `
          A to move
          o---o---o---o
          |           |
          o   o---o   o
          |           |
          o---o---o---o
                  | A |
          o---o   o---o`,
        prompt: "Find the chain of two, and then its middle.",
        right: ["b1-b2"],
      },
      {
        text: `
          A to move
          o   o   o   o
          |   |   |   |
          o   o   o   o
          |       |   |
          o---o---o   o
                  |   |
          o---o   o   o`,
        prompt: "Start with a handout. Later you will need to double-deal.",
        right: ["b1-b2"],
      },
    ],
  },
  {
    id: "long-chain-rule",
    title: "The long chain rule",
    summary: "Win control by counting the long chains.",
    paragraphs: [
      "The player who has to open the first long chain usually loses, because the other one double-deals and keeps control. Who that is depends only on how many long chains there are. Loops, and chains of one or two boxes, do not count.",
      "Add the number of dots to the number of long chains. A, who moves first, wants that sum to be even, and B wants it to be odd.",
      "The reason is that the player in control takes the last chain, and so has the last turn. Counting lines shows that a game has as many turns as dots and long chains together, less one. If that sum is even, the last turn is an odd one, and A has turns 1, 3, 5 and so on.",
      "These boards have 16 dots, so A wants an even number of long chains, and B an odd number. On 5x5 dots it is the other way round. Use your safe lines to split chains, join them, or close one into a loop.",
    ],
    picture: {
      text: `
        A to move
        o---o---o   o
                    |
        o---o---o   o
        |
        o   o---o---o
        |           |
        o---o---o   o`,
      caption:
        "Two chains are growing, with 2 and 5 boxes so far. A wants two long chains, and the line marked ✓ keeps them apart. After the line marked ✕, they join into one.",
      moves: { "c3-d3": "better", "c4-d4": "played" },
    },
    positions: [
      {
        text: `
          A to move
          o   o   o---o
          |           |
          o   o---o   o
          |       |   |
          o---o   o   o
          |       |
          o   o---o---o`,
        prompt: "You are A, and want two long chains. Split the board.",
        right: ["b3-b4"],
      },
      {
        text: `
          B to move
          o   o---o   o
          |   |       |
          o   o   o---o
          |       |
          o---o---o   o
          |
          o   o   o---o`,
        prompt: "You are B, and want one long chain. Cut the other into short pieces.",
        right: ["c1-c2"],
      },
      {
        text: `
          A to move
          o---o---o---o
              |       |
          o   o   o   o
          |   |   |   |
          o   o   o   o
              |
          o---o   o---o`,
        prompt: "You are A. A loop does not count, so do not let one form.",
        right: ["c1-c2"],
      },
      {
        text: `
          B to move
          o   o---o---o
              |
          o---o   o   o
              |   |
          o   o   o   o
          |   |       |
          o   o---o---o`,
        prompt: "You are B, and want one long chain. Do not let it close into a loop.",
        right: ["c3-d3"],
      },
    ],
  },
  {
    id: "sacrifices",
    title: "Sacrifices",
    summary: "Pay a box or two to change the count.",
    paragraphs: [
      "Sometimes every safe line leaves the wrong number of long chains. You may still change that number by giving away a box or two on purpose. This is a sacrifice.",
      "When your opponent takes those boxes, the lines that they draw become a wall. It can cut one chain into two, or stop a long chain from growing. Control is usually worth far more than the boxes.",
    ],
    picture: {
      text: `
        A to move
        o   o---o   o
        |   |       |
        o   o   o   o
        |       |   |
        o---o---o   o
        |
        o   o---o---o`,
      caption:
        "The numbers show the chains so far. Safe play would join them all into one, but A wants two long chains. The line marked ✓ gives away the single box that would link them.",
      moves: { "c3-d3": "better" },
    },
    positions: [
      {
        text: `
          A to move
          o   o   o---o
          |   |       |
          o   o   o   o
          |   |   |   |
          o   o   o   o
          |       |   |
          o---o   o   o`,
        prompt: "You are A, and want two long chains. Give away the box that would link them.",
        right: ["b2-c2", "b3-c3"],
      },
      {
        text: `
          B to move
          o   o   o   o
              |   |
          o   o   o   o
          |   |   |   |
          o   o   o   o
              |       |
          o---o---o---o`,
        prompt: "You are B, and want one long chain. Give away two boxes before they grow into a second one.",
        right: ["a2-b2"],
      },
      {
        text: `
          A to move
          o   o---o---o
          |           |
          o   o---o   o
          |
          o---o---o---o

          o---o---o---o`,
        prompt: "You are A. One long chain and a loop would be wrong for you. Break the loop before it forms.",
        right: ["b2-b3", "c3-c4"],
      },
    ],
  },
];
