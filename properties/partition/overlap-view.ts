import {
  buildGraph,
  call,
  defineProperty,
  type Graph,
  graphInput,
  markedParts,
  partCountInput,
  total,
  type Violation,
} from '../../src/property/index.ts';
import { overlapLoads, SEPARATOR } from '../checks/overlap.ts';

/** Ratios are printed with six digits. */
const PRINTED_PRECISION = 1e-5;

export const overlapView = defineProperty({
  id: 'partition/overlap-view',
  summary: 'The statistics of a partition with overlap are those of a reference computation.',
  routine: 'graphPartOvlView',
  runs: 400,
  inputs: {
    graph: graphInput({ anyBase: true, marks: ['parts'], labels: true, corners: ['no vertex', 'zero vertex loads'] }),
    partCount: partCountInput(),
  },
  shown: { parts: 'parts' },
  calls: ({ graph, partCount }) => [
    ...buildGraph(graph),
    call('graphPartOvlView', { partCount, parts: separatedParts(graph, partCount) }),
  ],
  clauses: {
    'true-figures': {
      basis: 'implied',
      promise: 'The view gives the load of the separator, and the least, greatest and mean load of a part.',
      check: ({ graph, partCount }, outputs) => checkFigures(outputs.text('file'), figuresOf(graph, partCount)),
    },
  },
});

/** The marked parts, with the later end of each edge between two of them moved into the separator. */
function separatedParts(graph: Graph, partCount: number): number[] {
  const parts = markedParts(graph, 'parts', partCount);
  for (const [vertex, around] of graph.neighbours.entries()) {
    if (around.some((next) => next < vertex && parts[next] !== SEPARATOR && parts[next] !== parts[vertex]))
      parts[vertex] = SEPARATOR;
  }
  return parts;
}

function figuresOf(graph: Graph, partCount: number): Record<string, number> {
  const { separator, loads } = overlapLoads(graph, separatedParts(graph, partCount), partCount);
  const min = loads.reduce((least, load) => Math.min(least, load));
  const max = loads.reduce((most, load) => Math.max(most, load));
  const avg = total(loads) / partCount;
  return { sep: separator, min, max, avg, ...(avg > 0 && { maxavg: max / avg, minavg: min / avg }) };
}

function checkFigures(text: string, figures: Record<string, number>): Violation | undefined {
  for (const [name, value] of Object.entries(figures)) {
    const printed = new RegExp(`\\b${name}=(\\S+)`).exec(text)?.[1];
    const slack = name.endsWith('avg') ? value * PRINTED_PRECISION : 0;
    if (Math.abs(Number(printed) - value) <= slack) continue;
    return {
      expected: `${name}=${value}`,
      observed: printed ? `${name}=${printed}` : `no ${name} is printed`,
      facts: { output: name, expected: value, observed: printed },
    };
  }
  return undefined;
}
