import { type Graph, type Violation, type Call, call, type Outputs, showCell, some } from '../../src/property/index.ts';

/** Reads back the graph object `name`, and runs Scotch's own check on it. A graph that fails it is not used further. */
export function inspectGraph(name: string, prefix = name): Call[] {
  return [
    call('graphData', { graph: name }, { prefix }),
    call('graphCheck', { graph: name }, { result: `${prefix}.check`, stopUnless: 0 }),
  ];
}

export function checkAccepted(outputs: Outputs, name: string): Violation | undefined {
  const status = outputs.number(`${name}.check`);
  return status === 0
    ? undefined
    : { expected: `graphCheck accepts the ${name} graph`, observed: `it returned ${status}` };
}

/** The graph that `inspectGraph` read, which need not be valid. Vertices are numbered from 0. */
export function returnedGraph(outputs: Outputs, name: string): Graph {
  const base = outputs.number(`${name}.base`);
  const array = (field: string) => outputs.arrayOrNull(`${name}.${field}`);
  const [starts, ends, vertexLoads, labels, arcLoads] = ['starts', 'ends', 'vertexLoads', 'labels', 'arcLoads'].map(
    array,
  );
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
  if (actual.neighbours.length !== size)
    return { expected: `${size} vertices`, observed: `${actual.neighbours.length} vertices` };
  for (let vertex = 0; vertex < size; vertex++) {
    const [wanted, found] = [expected, actual].map((graph) => vertexText(graph, vertex));
    if (wanted!.join() === found!.join()) continue;
    return {
      expected: `vertex ${vertex} has ${some(wanted!, 12, ', ')}`,
      observed: `it has ${some(found!, 12, ', ')}`,
      vertices: [vertex],
    };
  }
  return undefined;
}

function vertexText({ neighbours, vertexLoads, edgeLoads }: Graph, vertex: number): string[] {
  const arcs = neighbours[vertex]!.map((next, at) => [next, edgeLoads?.[vertex]?.[at] ?? 1] as const).sort(
    ([left], [right]) => left - right,
  );
  const described = arcs.map(([next, load]) => `neighbour ${next}${load === 1 ? '' : ` (load ${load})`}`);
  return [`load ${showCell(vertexLoads?.[vertex] ?? 1)}`, ...described];
}
