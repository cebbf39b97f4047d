import type { Arbitrary } from 'fast-check';
import * as v from 'valibot';
import { edgeCount, type Graph, LARGEST_BASE, vertexCount } from '../../model/graph/graph.ts';
import { largestLoadTotal } from '../../model/graph/loads.ts';
import { count } from '../../support/words.ts';
import { arbitraryOf } from '../arbitrary.ts';
import {
  DEFAULT_MAX_VERTICES,
  defineInput,
  INT32_MAX,
  type Input,
  OUTSIZED,
  validator,
  wholeNumber,
} from '../input.ts';
import { cornersOf, describeGraph, graphTraits } from './description.ts';
import { drawGraph, dressGraph, type GraphOptions } from './draw.ts';
import { mutateGraph } from './mutate.ts';
import { graphComplexity, graphPasses } from './passes.ts';
import { graphProblem } from './validity.ts';

const WIDEST_GAP = 1000;
const SMALL = 20;

/** Checked in a plain loop: a schema for each number is too slow for a graph of a million vertices. */
const naturals = (max: number) =>
  v.custom<number[]>(
    (list) => Array.isArray(list) && list.every((value) => Number.isInteger(value) && value >= 0 && value <= max),
    `it must be a list of whole numbers from 0 to ${max}`,
  );

const loads = naturals(2 ** 63);

const schema = v.strictObject({
  base: wholeNumber(0, LARGEST_BASE),
  neighbours: v.array(naturals(INT32_MAX)),
  vertexLoads: v.exactOptional(loads),
  edgeLoads: v.exactOptional(v.array(loads)),
  labels: v.exactOptional(v.array(wholeNumber(0, INT32_MAX))),
  gaps: v.exactOptional(naturals(WIDEST_GAP)),
  backwards: v.exactOptional(v.literal(true)),
  marks: v.exactOptional(v.record(v.string(), naturals(INT32_MAX))),
});

/** Valid graphs in every shape, base, layout and style of loads. By default they have a vertex and loads from 1. */
export function graphInput(options: GraphOptions = {}): Input<Graph> {
  return defineInput({
    draw(dice, { maxVertices, graph }) {
      if (graph) return dressGraph(dice, graph, options);
      if (options.keptSmall && dice.percent(options.keptSmall))
        return drawGraph(dice, Math.min(maxVertices, SMALL), options);
      const oneIn = maxVertices === DEFAULT_MAX_VERTICES && options.outsizedOneIn;
      if (!oneIn || dice.between(1, oneIn) > 1) return drawGraph(dice, maxVertices, options);
      return drawGraph(dice, OUTSIZED.most, { ...options, smallest: OUTSIZED.least });
    },
    mutate(graph, dice, { maxVertices }) {
      const child = mutateGraph(graph, dice, maxVertices, options);
      return misfit(child, options) ? graph : child;
    },
    passes: graphPasses,
    complexity: graphComplexity,
    traits: graphTraits,
    problem: validator(schema, (graph) => graphProblem(graph) ?? markProblem(graph, options) ?? misfit(graph, options)),
    describe: describeGraph,
    size: (graph) => ({ vertices: vertexCount(graph), edges: edgeCount(graph) }),
    isCorner: (graph) => cornersOf(graph).length > 0 || graph.base > 1,
    refuses: (graph) => misfit(graph, options),
    withGraph: (graph, shape) => (isBare(graph) ? { ...shape, base: graph.base } : undefined),
  });
}

/** Valid graphs of 1 to `maxVertices` vertices, for your own fast-check tests. They shrink as graphs. */
export function graphArbitrary({ maxVertices = DEFAULT_MAX_VERTICES } = {}): Arbitrary<Graph> {
  if (!Number.isInteger(maxVertices) || maxVertices < 1)
    throw new RangeError('maxVertices must be a whole number from 1');
  return arbitraryOf(graphInput(), { maxVertices });
}

/** Why a valid graph is not one for this property. */
function misfit(graph: Graph, { corners = [], anyBase, largest = Infinity }: GraphOptions): string | undefined {
  if (vertexCount(graph) > largest) return `the property takes at most ${count(largest, 'vertex', 'vertices')}`;
  if (graph.base > 1 && !anyBase) return `the property takes base 0 or 1, not ${graph.base}`;
  if (largestLoadTotal(graph) >= 2 ** 63) return 'the loads add up to more than 64 bits can hold';
  const stray = cornersOf(graph).find((corner) => !corners.includes(corner));
  return stray && `the property takes no graph with ${stray}`;
}

export function markProblem(
  { marks = {} }: { readonly marks?: object | undefined },
  options: GraphOptions,
): string | undefined {
  const have = Object.keys(marks).sort().join(', ');
  const want = (options.marks ?? []).toSorted().join(', ');
  return have === want ? undefined : `its marks must be: ${want || 'none'}`;
}

/** Whether the graph has no loads, labels, marks or layout, so that any other graph can replace it. */
function isBare({ base: _base, neighbours: _neighbours, ...attached }: Graph): boolean {
  return Object.keys(attached).length === 0;
}
