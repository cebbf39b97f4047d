import { type Call, call, type Graph, type Outputs, showCell, some, type Violation } from '../../src/property/index.ts';
import { abridged } from './violations.ts';

/** Reads back the graph object `name`, and runs Scotch's own check on it. A graph that fails it is not used further. */
export function inspectGraph(name: string, prefix = name): Call[] {
  return [
    call('graphData', { graph: name }, { prefix }),
    call('graphCheck', { graph: name }, { result: `${prefix}.check`, stopUnless: 0 }),
  ];
}

export function checkAccepted(outputs: Outputs, name: string): Violation | undefined {
  const status = outputs.number(`${name}.check`);
  if (status === 0) return undefined;
  const facts = { output: `${name}.check`, expected: 0, observed: status };
  return { expected: `graphCheck accepts the ${name} graph`, observed: `it returned ${status}`, facts };
}

/** The graph that `inspectGraph` read, which need not be valid. Vertices are numbered from 0. */
export function returnedGraph(outputs: Outputs, name: string): Graph {
  const base = outputs.number(`${name}.base`);
  const array = (field: string) => outputs.arrayOrNull(`${name}.${field}`);
  const starts = array('starts');
  const ends = array('ends');
  const vertexLoads = array('vertexLoads');
  const labels = array('labels');
  const arcLoads = array('arcLoads');
  const runs = (cells: readonly number[]) =>
    (starts ?? []).map((start, at) => cells.slice(start - base, (ends?.[at] ?? start) - base));
  return {
    base,
    neighbours: runs(array('arcs') ?? []).map((around) => around.map((next) => next - base)),
    ...(vertexLoads && { vertexLoads }),
    ...(arcLoads && { edgeLoads: runs(arcLoads) }),
    ...(labels && { labels }),
  };
}

/** Whether two graphs have the same vertices, edges and loads. Absent loads count as 1; neighbour order is free. */
export function checkSameGraph(expected: Graph, actual: Graph): Violation | undefined {
  const size = expected.neighbours.length;
  if (actual.neighbours.length !== size) {
    const facts = { output: 'vertexCount', expected: size, observed: actual.neighbours.length };
    return { expected: `${facts.expected} vertices`, observed: `${facts.observed} vertices`, facts };
  }
  for (let vertex = 0; vertex < size; vertex++) {
    const wanted = rowOf(expected, vertex);
    const found = rowOf(actual, vertex);
    if (wanted.join() === found.join()) continue;
    return {
      expected: `vertex ${vertex} has ${rowText(wanted)}`,
      observed: `it has ${rowText(found)}`,
      facts: { output: 'vertices', index: vertex, expected: abridged(wanted), observed: abridged(found) },
      vertices: [vertex],
    };
  }
  return undefined;
}

/** The load of a vertex, then each neighbour in ascending order, followed by the load of the edge to it. */
function rowOf({ neighbours, vertexLoads, edgeLoads }: Graph, vertex: number): number[] {
  const arcs = neighbours[vertex]!.map((next, at) => [next, edgeLoads?.[vertex]?.[at] ?? 1] as const);
  const row = [vertexLoads?.[vertex] ?? 1];
  for (const [next, load] of arcs.sort(([left], [right]) => left - right)) row.push(next, load);
  return row;
}

function rowText(row: readonly number[]): string {
  const items = [`load ${showCell(row[0])}`];
  for (let at = 1; at < row.length; at += 2)
    items.push(`neighbour ${row[at]}${row[at + 1] === 1 ? '' : ` (load ${row[at + 1]})`}`);
  return some(items, 12, ', ');
}
