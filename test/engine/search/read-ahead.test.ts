import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { validColoring } from '../../../properties/coloring/valid.ts';
import { casesOf, searchBatch } from '../../../src/engine/search/batch.ts';
import { runBatch } from '../../../src/engine/search/run-batch.ts';
import { noCounts, Tally } from '../../../src/engine/search/tally.ts';
import suite from '../../../src/suite.ts';

/** Gives each vertex its own color, but fails in one way on one of Scotch's seeds in so many. */
function subjectThat(fault, oneIn) {
  return (program) => {
    const { seed } = program[0].args;
    const { vertexCount } = program[3].args;
    const colors = Array.from({ length: vertexCount }, (_, at) => at);
    if (seed % oneIn === 0 && fault === 'dies') return { kind: 'crashed', exitStatus: seed };
    if (seed % 5 === 1) return { kind: 'unsupported', reason: 'not this one' };
    return { kind: 'returned', values: { colors, colorCount: seed % oneIn === 0 ? -seed : vertexCount }, damage: [] };
  };
}

/** Its repeats have cost so much that nearly every graph of 3 vertices or more is left out. */
const COSTLY = {
  ...{ signatures: [], traits: [], minVertices: 3, maxVertices: 9, targets: [0], cost: 60 },
  seenTraits: ['base 1', 'vertex loads', 'edge loads', 'gapped arrays', 'shuffled neighbours'],
};

test('a search in chunks ends where a search case by case does, and leaves nothing running', async () => {
  const settings = fc.record({
    runSeed: fc.nat(),
    from: fc.nat(50),
    length: fc.noBias(fc.integer({ min: 1, max: 500 })),
    patterns: fc.constantFrom([], [COSTLY]),
    fault: fc.constantFrom('dies', 'errs'),
    oneIn: fc.constantFrom(7, 301, 100_003),
  });
  const agrees = fc.asyncProperty(settings, async ({ length, fault, oneIn, ...rest }) => {
    const batch = {
      ...rest,
      property: validColoring.id,
      to: rest.from + length,
      maxVertices: 9,
      known: [[]],
      deadline: Infinity,
    };
    const execute = subjectThat(fault, oneIn);
    let running = 0;
    const executeAll = async (programs) => {
      running++;
      await new Promise(setImmediate);
      running--;
      const seen = programs.map(execute);
      return seen.slice(0, seen.findIndex(({ kind }) => kind === 'crashed') + 1 || undefined);
    };
    const subject = { borrow: () => ({ executeAll, giveBack() {} }) };
    const { tally, tainted: _, ranks: __, ...end } = await runBatch({ suite, subject }, batch, 1);
    const due = new Tally(new Int32Array(Tally.cellsFor(1)));
    expect(end).toEqual(await searchBatch(casesOf(suite, batch), execute, due));
    expect(figuresOf(tally)).toEqual(figuresOf(due));
    expect(running).toBe(0);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 60 });
});

function figuresOf(tally) {
  const counts = noCounts();
  tally.addTo([counts]);
  return { ...counts, position: tally.position };
}
