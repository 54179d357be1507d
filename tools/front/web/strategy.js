// The entries of a strategy, and which lead to which.

/** Each entry with one that comes just before it; the first ones have none. @param {Lesson} lesson */
function linksOf({ strategy = {}, tree = [] }) {
  const keys = Object.keys(strategy);
  /** @type {string[]} */
  const path = [];
  return tree.map(({ depth, entry }) => {
    path[depth] = keys[entry - 1];
    return [path[depth - 1], path[depth]];
  }).filter(([, below]) => below);
}

/** The entries in which no other move keeps the result. @param {Lesson} lesson */
export function onlyMoves({ strategy = {}, tree = [] }) {
  const keys = Object.keys(strategy);
  return new Set(tree.flatMap(({ entry, only }) => (only ? [keys[entry - 1]] : [])));
}

/** Adds whatever the links lead to. @param {Set<string>} keys @param {string[][]} links */
function spread(keys, links) {
  for (let count = -1; count < keys.size;) {
    count = keys.size;
    for (const [from, to] of links) if (to && keys.has(from)) keys.add(to);
  }
  return keys;
}

/** The entries that play can come to, if it leaves the strategy at those of `exits`. @param {Lesson} lesson @param {string[]} exits */
export function entriesInPlay(lesson, exits) {
  const links = linksOf(lesson);
  return spread(new Set(links.flatMap(([above, below]) => (above ? [] : [below]))), links.filter(([above]) => !exits.includes(above)));
}

/** Those of `wanted`, and those that lead to them. @param {Lesson} lesson @param {string[]} wanted @param {string[]} exits */
export const entriesToVisit = (lesson, wanted, exits) =>
  spread(new Set(wanted), linksOf(lesson).flatMap(([above, below]) => (exits.includes(above) ? [] : [[below, above]])));
