import { catalogue } from '../../properties/index.ts';
import { excuse, hasFlag, type Outputs, type Strategy } from '../../src/property/index.ts';

const CLAUSE = 'edges-to-ancestors';

// Any other wrong edge is still wrong once the pieces are chained.
export default catalogue.flatMap((property) =>
  property.clauses
    .filter(([name]) => name === CLAUSE)
    .map(([, { check }]) =>
      excuse(
        property,
        [CLAUSE],
        (inputs, outputs) => maySplitLeaves(inputs) && !check(inputs, withChainedPieces(outputs)),
      ),
    ),
);

function maySplitLeaves({ strategy }: { seed: number; strategy?: Strategy }): boolean {
  return !(strategy && hasFlag(strategy, 'LEAFSIMPLE'));
}

/** The outputs in which each childless block has the next as its parent, if that is a childless sibling. */
function withChainedPieces(outputs: Outputs): Outputs {
  const trees: Record<string, number[]> = {};
  for (const name of outputs.names().filter((one) => /(^|\.)tree$/.test(one))) {
    const rangesName = name.replace(/tree$/, 'ranges');
    const ranges = outputs.has(rangesName) && outputs.value(rangesName);
    if (Array.isArray(ranges)) trees[name] = chained(outputs.array(name), ranges[0]);
  }
  return outputs.with(trees);
}

function chained(tree: readonly number[], base: number): number[] {
  const parents = new Set(tree);
  const isPiece = (block: number) => !parents.has(block + base);
  return tree.map((parent, block) =>
    tree[block + 1] === parent && isPiece(block) && isPiece(block + 1) ? block + 1 + base : parent,
  );
}
