import { type Clause, type Graph, type Outputs, showCell, type Violation } from '../../src/property/index.ts';
import { checkRange } from './arrays.ts';
import { checkShares } from './balance.ts';
import { cutLoad } from './cut.ts';

export type Objective = 'cut' | 'volume';

/** What a call partitions, and the measures that it may report. */
export interface Problem {
  readonly graph: Graph;
  readonly sizes: readonly number[] | null;
  readonly objectives: readonly Objective[];
  /** The share of the load that each part is to get. Without them, the shares are even. */
  readonly shares?: readonly number[] | null;
  readonly tolerance?: number | null;
}

/** METIS's default for its k-way method, and the loosest of its defaults. */
const DEFAULT_TOLERANCE = 1.03;

/** Each vertex counts its size once for every other part that holds a neighbour of it. */
export function communicationVolume(
  { neighbours }: Graph,
  sizes: readonly number[] | null,
  parts: readonly number[],
): number {
  let volume = 0;
  neighbours.forEach((around, vertex) => {
    const others = new Set(around.map((next) => parts[next]));
    others.delete(parts[vertex]);
    volume += others.size * (sizes?.[vertex] ?? 1);
  });
  return volume;
}

/** The graph that stands in for a volume problem: an edge weighs the sizes of its two ends. */
export function weighedBySizes({ edgeLoads: _ignored, ...graph }: Graph, sizes: readonly number[] | null): Graph {
  if (!sizes) return graph;
  return { ...graph, edgeLoads: graph.neighbours.map((around, from) => around.map((to) => sizes[from]! + sizes[to]!)) };
}

/** Over the outputs `parts` and `objective`. */
export function partitionClauses<Inputs extends { readonly partCount: number }>(
  baseOf: (inputs: Inputs) => number,
  problemOf: (inputs: Inputs) => Problem,
): Record<string, Clause<Inputs>> {
  return {
    'part-range': {
      basis: 'implied',
      promise: 'Parts are numbered from the base, as in METIS.',
      check: (inputs, outputs) =>
        checkRange('parts', outputs.array('parts'), baseOf(inputs), baseOf(inputs) + inputs.partCount - 1),
    },
    objective: {
      basis: 'implied',
      promise: 'The reported cut or communication volume is that of the partition.',
      check: (inputs, outputs) => checkObjective(problemOf(inputs), outputs),
    },
    balance: {
      basis: 'implied',
      promise: 'No part of a graph that is easy to share out is far above its target. A tolerance of 1.03 means 3%.',
      check(inputs, outputs) {
        const { graph, shares, tolerance } = problemOf(inputs);
        const parts = outputs.array('parts').map((part) => part - baseOf(inputs));
        const even = new Array<number>(inputs.partCount).fill(1 / inputs.partCount);
        return checkShares(graph, parts, shares ?? even, imbalanceFrom(tolerance ?? DEFAULT_TOLERANCE));
      },
    },
  };
}

/** METIS takes nothing below 1. Only a caller who knows Scotch's layer passes that, and means the imbalance itself. */
function imbalanceFrom(tolerance: number): number {
  return tolerance >= 1 ? tolerance - 1 : tolerance;
}

function checkObjective({ graph, sizes, objectives }: Problem, outputs: Outputs): Violation | undefined {
  const parts = outputs.array('parts');
  const reported = outputs.number('objective');
  const values = objectives.map((objective) =>
    objective === 'cut' ? cutLoad(graph, parts) : communicationVolume(graph, sizes, parts),
  );
  if (values.includes(reported)) return undefined;
  return {
    expected: objectives.map((objective, at) => `a ${objective} of ${values[at]}`).join(', or '),
    observed: `it reports ${showCell(reported)}`,
    facts: { output: 'objective', expected: values, observed: reported },
  };
}
