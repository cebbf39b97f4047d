import { type Clause, type Outputs, showCell, type Violation } from '../../src/property/index.ts';
import { checkBetween, checkPermutation } from './arrays.ts';
import { arrayBreaksRule, cellBreaksRule, wrongCell } from './violations.ts';

/** The numbers that an ordering permutes: `size` of them, from `base`. */
export interface Rows {
  readonly base: number;
  readonly size: number;
}

/** The block ordering format, over the outputs `permutation`, `inverse`, `blockCount`, `ranges` and `tree`. */
export function orderingClauses<Inputs>(rowsOf: (inputs: Inputs) => Rows): Record<string, Clause<Inputs>> {
  /** Skips the check if the block count is out of range, since it says which cells of `ranges` and `tree` matter. */
  const overBlocks =
    (check: (blocks: Blocks, rows: Rows) => Violation | undefined) => (inputs: Inputs, outputs: Outputs) => {
      const rows = rowsOf(inputs);
      const count = outputs.number('blockCount');
      if (count < 1 || count > rows.size) return undefined;
      const ranges = outputs.array('ranges').slice(0, count + 1);
      return check({ count, ranges, tree: outputs.array('tree').slice(0, count) }, rows);
    };
  return {
    permutation: {
      basis: 'documented',
      promise: 'The permutation gives each vertex a rank of its own.',
      check: (inputs, outputs) => checkPermutation('permutation', outputs.array('permutation'), rowsOf(inputs).base),
      assertion: (inputs) => ({ kind: 'permutation', of: 'permutation', base: rowsOf(inputs).base }),
    },
    inverse: {
      basis: 'documented',
      promise: 'The inverse permutation undoes the permutation.',
      check: (inputs, outputs) =>
        checkInverse(outputs.array('permutation'), outputs.array('inverse'), rowsOf(inputs).base),
      assertion: (inputs) => ({ kind: 'inverse', of: 'inverse', undoes: 'permutation', base: rowsOf(inputs).base }),
    },
    'block-count': {
      basis: 'implied',
      promise: 'There is at least one column block, and no more blocks than vertices.',
      check: (inputs, outputs) => checkBetween('blockCount', outputs.number('blockCount'), 1, rowsOf(inputs).size),
    },
    'block-ranges': {
      basis: 'documented',
      promise: 'Block ranges rise from the first rank to one past the last.',
      check: overBlocks(checkRanges),
    },
    'no-empty-block': {
      basis: 'implied',
      promise: 'Every column block holds a column.',
      check: overBlocks(checkNoEmptyBlock),
    },
    'tree-parents': {
      basis: 'documented',
      promise: "A block's parent is a block, or -1 for a root.",
      check: overBlocks(checkParents),
    },
    'parents-follow': {
      basis: 'implied',
      promise: 'A parent block comes after its children.',
      check: overBlocks(checkParentsFollow),
    },
    'last-is-root': {
      basis: 'implied',
      promise: 'The last block is a root.',
      check: overBlocks(({ count, tree }) =>
        tree.at(-1) === -1
          ? undefined
          : wrongCell({ output: 'tree', index: count - 1, expected: -1, observed: tree.at(-1) }),
      ),
    },
  };
}

/** Whether `inverse` maps each rank back to the vertex that `permutation` gave it to. */
export function checkInverse(
  permutation: readonly number[],
  inverse: readonly number[],
  base: number,
): Violation | undefined {
  const rank = inverse.findIndex((vertex, at) => permutation[vertex - base] !== at + base);
  if (rank < 0) return undefined;
  const vertex = inverse[rank]! - base;
  const actual = permutation[vertex];
  return {
    expected: `inverse[${rank}] names the vertex of rank ${rank + base}`,
    observed: `it is ${showCell(inverse[rank])}, ${actual === undefined ? 'which is no vertex' : `whose rank is ${showCell(actual)}`}`,
    facts: { output: 'inverse', index: rank, observed: inverse[rank] },
    vertices: actual === undefined ? [] : [vertex],
  };
}

interface Blocks {
  readonly count: number;
  readonly ranges: readonly number[];
  readonly tree: readonly number[];
}

function checkRanges({ count, ranges }: Blocks, { base, size }: Rows): Violation | undefined {
  const at = ranges.findIndex((start, block) =>
    block === 0 ? start !== base : start < ranges[block - 1]! || (block === count && start !== base + size),
  );
  if (at < 0) return undefined;
  const facts = { output: 'ranges', index: at, min: base, max: base + size, observed: ranges[at] };
  return arrayBreaksRule(facts, `ranges[0..${count}] rises from ${facts.min} to ${facts.max}`);
}

function checkNoEmptyBlock({ ranges }: Blocks): Violation | undefined {
  const at = ranges.findIndex((start, block) => start === ranges[block + 1]);
  if (at < 0) return undefined;
  return {
    expected: `ranges[${at}] is below ranges[${at + 1}]`,
    observed: `both are ${showCell(ranges[at])}`,
    facts: { output: 'ranges', index: at, observed: ranges[at] },
  };
}

function checkParents({ count, tree }: Blocks, { base }: Rows): Violation | undefined {
  const at = tree.findIndex((parent) => parent !== -1 && !(parent >= base && parent < base + count));
  if (at < 0) return undefined;
  const facts = { output: 'tree', index: at, min: base, max: base + count - 1, observed: tree[at] };
  return cellBreaksRule(facts, `is -1 or in ${facts.min}..${facts.max}`);
}

function checkParentsFollow({ tree }: Blocks, { base }: Rows): Violation | undefined {
  const at = tree.findIndex((parent, block) => parent >= base && parent <= block + base);
  if (at < 0) return undefined;
  return {
    expected: `the parent of block ${at + base} has a higher number`,
    observed: `it is ${tree[at]}`,
    facts: { output: 'tree', index: at, min: at + base + 1, observed: tree[at] },
  };
}
