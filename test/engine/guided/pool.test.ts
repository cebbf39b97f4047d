import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Atlas } from '../../../src/engine/guided/atlas.ts';
import { Pool } from '../../../src/engine/guided/pool.ts';
import { nextTurns } from '../../../src/engine/guided/turns.ts';
import { Harvester } from '../../../src/engine/search/harvest.ts';

const gain = (seed: number, cost: number, edges: number[]) => ({
  inputs: { seed },
  cost,
  edges: Uint32Array.from(edges),
});

test('the minimal cases reach every edge, and each reaches one that no other does', () => {
  const cases = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.uniqueArray(fc.nat(30), { minLength: 1 })));
  const holds = fc.property(cases, (all) => {
    const pool = new Pool();
    for (const [seed, [cost, edges]] of all.entries()) pool.add(gain(seed, cost, edges));
    const kept = pool.minimal().map(({ seed }) => all[seed][1]);
    expect(new Set(kept.flat())).toEqual(new Set(all.flatMap(([, edges]) => edges)));
    for (const [at, edges] of kept.entries())
      expect(edges.some((edge) => !kept.toSpliced(at, 1).flat().includes(edge))).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('a batch keeps a case that reaches a new edge or is much cheaper, and the child that comes nearest', () => {
  const seen = { edgeCount: 16, edges: Uint32Array.of(0, 4), costs: Float32Array.of(30_000, 900_000), goals: [4] };
  const harvester = new Harvester(seen, () => 0, 1);
  const run = (seed, edges, steps, gap) =>
    harvester.add({ seed }, seed, { edges: Uint32Array.from(edges), steps, gap });
  run(1, [0], 5000, 0);
  run(2, [0, 4], 800_000, 9);
  run(3, [0, 4], 100_000, 2);
  run(4, [0, 4, 8], 100_000, 5);
  run(5, [0, 4, 8], 100_000, 7);
  const { gains, survivors } = harvester.harvest;
  expect(gains.map(({ inputs }) => inputs.seed)).toEqual([3, 4]);
  expect(survivors.get(0)).toMatchObject({ inputs: { seed: 3 }, gap: 2 });
});

/** Block 0 tests between 1 and 2, and block 3 between 4 and 5. */
const block = (number: number, name: string, choices: number[] = []) => ({
  slot: 8 * number,
  function: name,
  file: 'a.c',
  lines: [number],
  choices: choices.map((other) => 8 * other),
});
const BLOCKS = [
  block(0, 'f', [1, 2]),
  block(1, 'f'),
  block(2, 'f'),
  block(3, 'g', [4, 5]),
  block(4, 'g'),
  block(5, 'g'),
];

function turnsOf(gains, changed = []) {
  const [pool, atlas] = [new Pool(), new Atlas(BLOCKS, changed)];
  for (const one of gains) pool.add(one);
  const turns = nextTurns(
    pool.leads((edge) => atlas.interestOf(edge, pool.hasRun)),
    new Map(),
    40,
  );
  return (seed: number) => turns.filter(({ start }) => start.inputs.seed === seed).length;
}

test('most turns go to a test that has only gone one way, and to a function that has changed', () => {
  const [f, otherWay, g] = [gain(1, 50_000, [0, 4]), gain(2, 50_000, [0, 8]), gain(3, 50_000, [12, 16])];
  expect(turnsOf([f, g])(3)).toBe(20);
  expect(turnsOf([f, otherWay, g])(3)).toBeGreaterThan(35);
  expect(turnsOf([f, g], [{ file: 'a.c', line: 5, function: 'g' }])(3)).toBeGreaterThan(35);
});
