import * as v from 'valibot';
import { edgeCount, edgesOf, type Graph, hasShuffledNeighbours, vertexCount } from '../case/graph.ts';
import { loadsByEdge } from '../case/graph-edits.ts';
import { graphProblem } from '../case/graph-validity.ts';
import { drawGraph } from '../generate/graph.ts';
import { graphComplexity, graphPasses } from '../shrink/graph-passes.ts';
import { count, some } from '../support/words.ts';
import { INT32_MAX, type Input, validator, wholeNumber } from './input.ts';

const SHOWN = 24;
const WIDEST_GAP = 1000;

const loads = v.array(wholeNumber(1, INT32_MAX));

const schema = v.strictObject({
  base: v.picklist([0, 1]),
  neighbours: v.pipe(v.array(v.array(wholeNumber(0, INT32_MAX))), v.minLength(1)),
  vertexLoads: v.exactOptional(loads),
  edgeLoads: v.exactOptional(v.array(loads)),
  gaps: v.exactOptional(v.array(wholeNumber(0, WIDEST_GAP))),
  backwards: v.exactOptional(v.literal(true)),
});

/** Valid graphs of at least one vertex, in every shape, base, layout and style of loads. */
export function graphInput(): Input<Graph> {
  return {
    draw: (dice, { maxVertices }) => drawGraph(dice, maxVertices),
    passes: graphPasses,
    complexity: graphComplexity,
    traits: graphTraits,
    problem: validator(schema, (graph) => graphProblem(graph) ?? loadProblem(graph)),
    describe: describeGraph,
    size: (graph) => ({ vertices: vertexCount(graph), edges: edgeCount(graph) }),
  };
}

function graphTraits(graph: Graph): string[] {
  const traits = {
    'base 1': graph.base === 1,
    'gapped arrays': graph.gaps !== undefined,
    'arcs stored backwards': graph.backwards === true,
    'shuffled neighbours': hasShuffledNeighbours(graph),
    'vertex loads': graph.vertexLoads !== undefined,
    'edge loads': graph.edgeLoads !== undefined,
  };
  return Object.entries(traits).flatMap(([trait, present]) => (present ? [trait] : []));
}

function loadProblem({ vertexLoads = [], edgeLoads = [] }: Graph): string | undefined {
  const totals = [vertexLoads, edgeLoads.flat()].map((list) => list.reduce((total, load) => total + load, 0));
  return totals.some((total) => total > INT32_MAX) ? 'the loads add up to more than 32 bits can hold' : undefined;
}

function describeGraph(graph: Graph): string[] {
  const sizes = [count(vertexCount(graph), 'vertex', 'vertices'), count(edgeCount(graph), 'edge')];
  const edgeLoads = loadsByEdge(graph);
  const edges = edgesOf(graph).map(([from, to], at) => `(${from})─${edgeLoads[at] ?? '─'}─(${to})`);
  const isolated = graph.neighbours.flatMap((around, vertex) => (around.length === 0 ? [`(${vertex})`] : []));
  return [
    [...sizes, ...graphTraits(graph)].join(', '),
    ...inRows(edges.length <= SHOWN ? [...isolated, ...edges] : [...edges, ...isolated]),
    ...(graph.vertexLoads ? [`vertex loads ${some(graph.vertexLoads, SHOWN)}`] : []),
  ];
}

function inRows(pieces: readonly string[]): string[] {
  const rows: string[] = [];
  for (let at = 0; at < Math.min(pieces.length, SHOWN); at += 6) rows.push(pieces.slice(at, at + 6).join('   '));
  return pieces.length > SHOWN ? [...rows, `… (${pieces.length - SHOWN} more)`] : rows;
}
