import { type Graph, LARGEST_BASE } from '../../../model/graph/graph.ts';
import { figure } from '../../../support/words.ts';
import { type ParsedGraph, requireValid, requireWithinLimits } from './parsed.ts';
import { FileProblem, type Scanner } from './scanner.ts';

const OTHER_KINDS: Record<number, string> = { 1: 'a mesh', 2: 'a distributed graph', 3: 'a distributed graph' };

/** Scotch's `.grf`: a stream of numbers, in which line breaks mean nothing. */
export function parseScotch(scanner: Scanner): ParsedGraph {
  const next = (meaning: string, vertex?: number) => {
    if (scanner.skipToWord()) return scanner.number(meaning);
    throw scanner.problem(
      `the file ends before ${meaning}${vertex === undefined ? '' : ` (${vertex} of ${vertices} vertices are complete)`}`,
    );
  };
  const version = next('the version');
  if (version !== 0)
    throw scanner.problem(`a graph starts with 0, and ${version} marks ${OTHER_KINDS[version] ?? 'no Scotch file'}`);
  const vertices = next('the vertex count');
  const arcs = next('the arc count');
  const headerLine = scanner.line;
  requireWithinLimits(scanner, vertices, arcs);
  const base = next('the base');
  if (base > LARGEST_BASE)
    throw scanner.problem(`the base is ${figure(base)}, and the limit is ${figure(LARGEST_BASE)}`);
  const [hasLabels, hasEdgeLoads, hasVertexLoads] = flagsOf(scanner, next('the three flag digits'));

  const labels = hasLabels ? ([] as number[]) : undefined;
  const edgeLoads = hasEdgeLoads ? ([] as number[][]) : undefined;
  const vertexLoads = hasVertexLoads ? ([] as number[]) : undefined;
  const names: number[][] = [];
  const lines: number[] = [];
  let listed = 0;
  for (let vertex = 0; vertex < vertices; vertex++) {
    labels?.push(next('a label', vertex));
    vertexLoads?.push(next('a vertex load', vertex));
    const degree = next('a degree', vertex);
    listed += degree;
    if (listed > arcs)
      throw scanner.problem(
        `a degree of ${degree} makes more than the ${arcs} arcs of the header (each edge is two arcs)`,
      );
    lines.push(scanner.line);
    names.push([]);
    edgeLoads?.push([]);
    for (let arc = 0; arc < degree; arc++) {
      edgeLoads?.[vertex]?.push(next('an edge load', vertex));
      names[vertex]!.push(next('a neighbour', vertex));
    }
  }
  if (scanner.skipToWord()) throw scanner.problem(`there is more after the ${vertices} vertices of the header`);
  if (listed !== arcs)
    throw new FileProblem(headerLine, `the header says ${arcs} arcs, and the vertices list ${listed}`);

  const neighbours = labels ? byLabel(names, labels, lines) : names.map((around) => around.map((name) => name - base));
  const bare: Graph = { base, neighbours, ...(vertexLoads && { vertexLoads }), ...(edgeLoads && { edgeLoads }) };
  const graph = labels ? { ...bare, labels } : bare;
  requireValid(graph, lines);
  // Scotch's readers allocate up to the largest label, so the properties that reload a graph could not take these.
  if (!labels?.some((label) => label > 10 * vertices + 100_000 + Math.min(base, 1_000_000)))
    return { graph, notes: [] };
  return { graph: bare, notes: ['Its labels are far larger than its vertex count, and are not used.'] };
}

function byLabel(names: readonly number[][], labels: readonly number[], lines: readonly number[]): number[][] {
  const vertices = new Map<number, number>();
  for (const [vertex, label] of labels.entries()) {
    if (vertices.has(label)) throw new FileProblem(lines[vertex]!, `two vertices have the label ${label}`);
    vertices.set(label, vertex);
  }
  return names.map((around, vertex) =>
    around.map((name) => {
      const found = vertices.get(name);
      if (found === undefined) throw new FileProblem(lines[vertex]!, `no vertex has the label ${name}`);
      return found;
    }),
  );
}

/** Whether a file has labels, edge loads and vertex loads. */
export function flagsOf(scanner: Scanner, digits: number): boolean[] {
  const flags = String(digits).padStart(3, '0');
  if (!/^[01]{3}$/.test(flags)) throw scanner.problem(`the flags must be three digits of 0 or 1, not ${flags}`);
  return [...flags].map((digit) => digit === '1');
}
