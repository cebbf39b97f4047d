import { type Clause, readStrategy, type Strategy, subtrees } from '../../src/property/index.ts';

/** The methods that order a separator as one block. */
const WHOLE = ['s', 'g', ''];

/** For a clause on the block tree. A user's string is free to cut blocks and separators where it likes. */
export function unlessStringSplits<Inputs>(clause: Clause<Inputs>): Clause<Inputs> {
  return {
    ...clause,
    check: (inputs, outputs) =>
      maySplit((inputs as { strategy?: Strategy }).strategy) ? undefined : clause.check(inputs, outputs),
  };
}

function maySplit(strategy: Strategy | undefined): boolean {
  if (strategy?.kind !== 'string') return false;
  // A method b with `bnd` is a band, which orders nothing.
  return subtrees(readStrategy(strategy.source)!).some(
    ({ name, parts = {} }) =>
      name === 'k' || (name === 'b' && !parts.bnd) || (parts.ose !== undefined && !WHOLE.includes(parts.ose.name)),
  );
}
