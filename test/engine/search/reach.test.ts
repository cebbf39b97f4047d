import { expect, test } from 'vitest';
import { catalogue } from '../../../properties/index.ts';
import { joinReach, ReachSample } from '../../../src/engine/search/reach.ts';
import type { Graph } from '../../../src/model/graph/graph.ts';
import { caseDraws, drawCase } from '../../../src/property/cases.ts';

const property = catalogue.find(({ id }) => id === 'coloring/valid')!;
const source = { maxVertices: 30 };

function reachOf(planned: number, from: number, to: number) {
  const sample = new ReachSample(planned);
  sample.add(property, 7, source, from, to);
  return sample.reach;
}

test('a short run is counted in full, from its own cases', () => {
  const drawOf = caseDraws(property, 7, source);
  const graphs = Array.from({ length: 200 }, (_, index) => drawCase(property, drawOf(index)).graph as Graph);
  const having = (has: (graph: Graph) => unknown) => graphs.filter(has).length;
  expect(reachOf(200, 0, 200)).toMatchObject({
    sampled: 200,
    counts: {
      Bases: { 'base 1': having(({ base }) => base === 1) },
      Loads: { 'edge loads': having(({ edgeLoads }) => edgeLoads) },
      'Graph vertices': { '5 to 8': having(({ neighbours: { length } }) => length >= 5 && length <= 8) },
      'Graph shapes': { 'no edge': having(({ neighbours }) => neighbours.flat().length === 0) },
    },
  });
});

test('a long run is sampled thinly, and its parts add up to the whole', () => {
  const planned = Number.POSITIVE_INFINITY;
  const whole = reachOf(planned, 0, 20_000);
  expect(whole.sampled).toBeGreaterThan(100);
  expect(whole.sampled).toBeLessThan(220);
  expect(joinReach([reachOf(planned, 0, 7001), reachOf(planned, 7001, 20_000)])).toEqual(whole);
});
