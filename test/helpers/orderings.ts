export const PATH = { base: 0, neighbours: [[1], [0, 2], [1]] };

/** The middle of `PATH` separates its ends. */
export const DISSECTED_PATH = {
  permutation: [0, 2, 1],
  inverse: [0, 2, 1],
  blockCount: 3,
  ranges: [0, 1, 2, 3],
  tree: [2, 2, -1],
};

/** For each clause of the block ordering format, a change to `DISSECTED_PATH` that breaks it. */
export const BROKEN_ORDERINGS = {
  permutation: { permutation: [0, 0, 1] },
  inverse: { inverse: [0, 1, 2] },
  'block-count': { blockCount: 0 },
  'block-ranges': { ranges: [0, 2, 1, 3] },
  'no-empty-block': { ranges: [0, 1, 1, 3] },
  'tree-parents': { tree: [3, 2, -1] },
  'parents-follow': { tree: [2, 0, -1] },
  'last-is-root': { tree: [2, 2, 2] },
};

/** The middle of `PATH` is no ancestor of its first end. */
export const BROKEN_TREE = { 'edges-to-ancestors': { tree: [-1, 2, -1] } };

export function prefixed(prefix: string, outputs: object): object {
  return Object.fromEntries(Object.entries(outputs).map(([name, value]) => [`${prefix}.${name}`, value]));
}
