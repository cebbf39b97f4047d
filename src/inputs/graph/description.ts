import { edgeCount, edgesOf, type Graph, hasShuffledNeighbours, vertexCount } from '../../model/graph/graph.ts';
import { arcLoadTotal, isHuge, total } from '../../model/graph/loads.ts';
import { count, exact, some } from '../../support/words.ts';
import type { Corner } from './draw.ts';
import { loadsByEdge } from './edits.ts';

const SHOWN = 24;

export function cornersOf(graph: Graph): Corner[] {
  return present<Corner>({
    'no vertex': vertexCount(graph) === 0,
    'zero vertex loads': graph.vertexLoads?.includes(0),
    'zero edge loads': graph.edgeLoads?.some((loads) => loads.includes(0)),
    'huge vertex loads': isHuge(total(graph.vertexLoads)),
    'huge edge loads': isHuge(arcLoadTotal(graph)),
  });
}

export function graphTraits(graph: Graph): string[] {
  const ornaments = present({
    'base 1': graph.base === 1,
    'large base': graph.base > 1,
    'gapped arrays': graph.gaps,
    'arcs stored backwards': graph.backwards,
    'shuffled neighbours': hasShuffledNeighbours(graph),
    'vertex loads': graph.vertexLoads,
    'edge loads': graph.edgeLoads,
    labels: graph.labels,
  });
  return [...ornaments, ...cornersOf(graph)];
}

function sizeLine(graph: Graph): string {
  const sizes = [count(vertexCount(graph), 'vertex', 'vertices'), count(edgeCount(graph), 'edge')];
  const base = graph.base > 0 ? [`base ${graph.base} (drawn from 0)`] : [];
  const layout = graphTraits(graph).filter((trait) => !/base|loads|labels|no vertex/.test(trait));
  return [...sizes, ...base, ...layout].join(', ');
}

export function describeGraph(graph: Graph): string[] {
  const edgeLoads = loadsByEdge(graph);
  const edges = edgesOf(graph)
    .slice(0, SHOWN + 1)
    .map(([from, to], at) => `(${from})─${edgeLoads[at] === undefined ? '─' : exact(edgeLoads[at])}─(${to})`);
  const isolated = graph.neighbours.flatMap((around, vertex) => (around.length === 0 ? [`(${vertex})`] : []));
  const columns = Object.entries({ 'vertex loads': graph.vertexLoads, labels: graph.labels, ...graph.marks });
  return [
    sizeLine(graph),
    ...inRows(edges.length <= SHOWN ? [...isolated, ...edges] : edges, edgeCount(graph) + isolated.length),
    ...columns.flatMap(([name, values]) => (values?.length ? [`${name} ${some(values, SHOWN)}`] : [])),
  ];
}

function inRows(pieces: readonly string[], all: number): string[] {
  const rows: string[] = [];
  for (let at = 0; at < Math.min(pieces.length, SHOWN); at += 6) rows.push(pieces.slice(at, at + 6).join('   '));
  return all > SHOWN ? [...rows, `… (${all - SHOWN} more)`] : rows;
}

function present<Name extends string>(conditions: Record<Name, unknown>): Name[] {
  return (Object.keys(conditions) as Name[]).filter((name) => conditions[name]);
}
