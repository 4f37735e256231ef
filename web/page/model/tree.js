// Every move that was played or tried from one start.

/** @import {Played} from "../solver/schema.js" */

/**
 * A node is an index into the tree, and stands for the position after its move.
 * @typedef {readonly {parent: number, move: Played}[]} Tree
 */

/** The position before the first move. */
export const ROOT = -1;

/**
 * The tree with `moves` played from `node`, and the node that they lead to.
 * @param {Tree} tree
 * @param {number} node
 * @param {Played[]} moves
 * @returns {{tree: Tree, node: number}}
 */
export function grow(tree, node, moves) {
  const grown = [...tree];
  let end = node;
  for (const move of moves) {
    let child = childBy(grown, end, move.word);
    if (child === undefined) {
      child = grown.length;
      grown.push({ parent: end, move });
    }
    end = child;
  }
  return { tree: grown, node: end };
}

/**
 * The node that the move `word` leads to from `node`, if the tree has it.
 * @param {Tree} tree
 * @param {number} node
 * @param {string} word
 */
function childBy(tree, node, word) {
  const child = tree.findIndex(({ parent, move }) => parent === node && move.word === word);
  return child < 0 ? undefined : child;
}

/**
 * The nodes from the first move to `node`.
 * @param {Tree} tree
 * @param {number} node
 */
export function pathTo(tree, node) {
  const path = [];
  for (let step = node; step !== ROOT; step = tree[step].parent) path.push(step);
  return path.reverse();
}

/**
 * How many moves lead to `node`, which is also the number of its move.
 * @param {Tree} tree
 * @param {number} node
 */
export function depthOf(tree, node) {
  return pathTo(tree, node).length;
}

/**
 * The moves that lead to `node`, as the solver takes them.
 * @param {Tree} tree
 * @param {number} node
 */
export function wordsTo(tree, node) {
  return pathTo(tree, node).map((step) => tree[step].move.word);
}

/**
 * Each node's children, the oldest first.
 * @param {Tree} tree
 * @returns {(node: number) => number[]}
 */
export function childrenIn(tree) {
  /** @type {Map<number, number[]>} */
  const children = new Map();
  for (const [node, { parent }] of tree.entries()) {
    const older = children.get(parent) ?? [];
    children.set(parent, [...older, node]);
  }
  return (node) => children.get(node) ?? [];
}

/**
 * Where the oldest line through `node` ends.
 * @param {Tree} tree
 * @param {number} node
 */
export function endOf(tree, node) {
  // A child always comes after its parent, so one pass is enough.
  let end = node;
  for (const [child, { parent }] of tree.entries()) {
    if (parent === end) end = child;
  }
  return end;
}

/**
 * The nodes at which a line ends.
 * @param {Tree} tree
 */
export function leaves(tree) {
  const parents = new Set(tree.map(({ parent }) => parent));
  return [...tree.keys()].filter((node) => !parents.has(node));
}

/**
 * The tree without `first` and all that follows it, and the new index of each node that is left.
 * @param {Tree} tree
 * @param {number} first
 * @returns {{tree: Tree, renumber: (node: number) => number}}
 */
export function prune(tree, first) {
  const kept = [...tree.keys()].filter((node) => !pathTo(tree, node).includes(first));
  const renumber = (/** @type {number} */ node) => (node === ROOT ? ROOT : kept.indexOf(node));
  return { tree: kept.map((node) => ({ ...tree[node], parent: renumber(tree[node].parent) })), renumber };
}

/**
 * The node that `words` lead to, if the tree has it.
 * @param {Tree} tree
 * @param {string[]} words
 * @returns {number | undefined}
 */
export function find(tree, words) {
  let node = ROOT;
  for (const word of words) {
    const child = childBy(tree, node, word);
    if (child === undefined) return undefined;
    node = child;
  }
  return node;
}
