import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { completePartition } from '../../../properties/partition/complete.ts';
import { shrink } from '../../../src/engine/triage/shrink.ts';
import { dropRuns, lower } from '../../../src/inputs/pass.ts';
import { componentsOf, edgeCount, vertexCount } from '../../../src/model/graph/graph.ts';
import { hasFlag } from '../../../src/model/strategy.ts';
import { drawCase } from '../../../src/property/cases.ts';

const { input } = completePartition;
const plain = { partCount: 1, strategy: { kind: 'default' }, seed: 0 };
const hasCycle = ({ graph }) => edgeCount(graph) > vertexCount(graph) - componentsOf(graph).length;

/** Shrinks the first few generated cases that fail, checking every candidate on the way. */
async function minima(fails, amount = 6) {
  const results = [];
  for (let caseSeed = 0; results.length < amount; caseSeed++) {
    const start = drawCase(completePartition, { caseSeed, maxVertices: 60 });
    if (!fails(start)) continue;
    const verdict = async (candidate) =>
      input.problem(candidate) === undefined && fails(candidate) ? 'fails' : 'passes';
    results.push(await shrink(input, start, verdict));
  }
  return results;
}

const PROBLEMS = {
  anything: [() => true, { ...plain, graph: { base: 0, neighbours: [[]] } }],
  'a cycle, by contracting': [
    hasCycle,
    {
      ...plain,
      graph: {
        base: 0,
        neighbours: [
          [1, 2],
          [0, 2],
          [0, 1],
        ],
      },
    },
  ],
  'a vertex of degree 3, relabelled to come first': [
    ({ graph }) => graph.neighbours.some((around) => around.length >= 3),
    { ...plain, graph: { base: 0, neighbours: [[1, 2, 3], [0], [0], [0]] } },
  ],
  'a heavy vertex': [
    ({ graph }) => graph.vertexLoads?.some((load) => load >= 37),
    { ...plain, graph: { base: 0, neighbours: [[]], vertexLoads: [37] } },
  ],
  'a heavy edge in base 1': [
    ({ graph }) => graph.base === 1 && graph.edgeLoads?.flat().some((load) => load >= 5),
    { ...plain, graph: { base: 1, neighbours: [[1], [0]], edgeLoads: [[5], [5]] } },
  ],
  'one flag and enough parts': [
    ({ strategy, partCount }) => hasFlag(strategy, 'BALANCE') && partCount >= 7,
    {
      seed: 0,
      partCount: 7,
      strategy: { kind: 'built', flags: ['BALANCE'], imbalance: 0.05 },
      graph: { base: 0, neighbours: [[]] },
    },
  ],
};

test.for(Object.entries(PROBLEMS))('ends on the one smallest case with %s', async ([, [fails, smallest]]) => {
  for (const result of await minima(fails)) expect(result).toEqual(smallest);
});

test('finds a size threshold exactly', async () => {
  for (const result of await minima(({ graph }) => vertexCount(graph) >= 33)) {
    expect(input.size(result)).toEqual({ vertices: 33, edges: 0 });
  }
});

test('tries other Scotch seeds where a smaller graph needs other luck', async () => {
  const lucky = ({ graph, seed }) =>
    edgeCount(graph) > 0 && (Math.floor(seed / 1000) + vertexCount(graph) + edgeCount(graph)) % 2 === 0;
  for (const result of await minima(lucky, 12)) expect(input.size(result)).toEqual({ vertices: 2, edges: 1 });
});

test('runs no case twice, and stops when told to', async () => {
  const start = drawCase(completePartition, { caseSeed: 5, maxVertices: 60 });
  const seen = [];
  const result = await shrink(input, start, async (candidate) =>
    seen.push(JSON.stringify(candidate)) < 5 ? 'passes' : 'stop',
  );
  expect(result).toBe(start);
  expect(new Set(seen).size).toBe(5);
  expect(seen).toHaveLength(5);
});

function drive(candidates, start, keeps) {
  let current = start;
  for (let step = candidates.next(); !step.done; step = candidates.next(current === step.value)) {
    if (keeps(step.value)) current = step.value;
  }
  return current;
}

test('dropping runs leaves just the items that are needed', () => {
  const holds = fc.property(fc.array(fc.boolean(), { maxLength: 70, size: 'max' }), (needed) => {
    const wanted = needed.filter(Boolean);
    const candidates = dropRuns(
      needed,
      (list) => list.length,
      (list, from, to) => list.toSpliced(from, to - from),
    );
    expect(drive(candidates, needed, (list) => list.filter(Boolean).length === wanted.length)).toEqual(wanted);
  });
  fc.assert(holds, { seed: 1 });
});

test('lowering finds the least number that still fails', () => {
  const holds = fc.property(fc.nat(5e5), fc.nat(5e5), (least, extra) => {
    expect(
      drive(
        lower(least + extra, 0, (value) => value),
        least + extra,
        (value) => value >= least,
      ),
    ).toBe(least);
  });
  fc.assert(holds, { seed: 1 });
});
