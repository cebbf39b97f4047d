import { edgeCount, type Graph } from '../../../model/graph/graph.ts';
import { type ParsedGraph, requireValid, requireWithinLimits } from './parsed.ts';
import { FileProblem, type Scanner } from './scanner.ts';

interface Header {
  readonly line: number;
  readonly vertices: number;
  readonly edges: number;
  /** Chaco's vertex number or METIS's vertex size, neither of which Scotch's graph has. */
  readonly hasLeadingNumber: boolean;
  readonly loadsPerVertex: number;
  readonly hasEdgeLoads: boolean;
}

/** A line that is not blank. */
interface Row {
  readonly line: number;
  /** Its place among the lines after the header, blank ones included. */
  readonly place: number;
  readonly load: number;
  readonly neighbours: number[];
  readonly edgeLoads: number[] | undefined;
}

/** The format of Chaco and METIS: a header, then one line for each vertex, numbered from 1. */
export function parseChaco(scanner: Scanner): ParsedGraph {
  const header = readHeader(scanner);
  const rows: Row[] = [];
  for (let place = 0; !scanner.atEnd; scanner.nextLine()) {
    if (scanner.atComment()) continue;
    if (!scanner.atLineEnd()) {
      if (rows.length === header.vertices)
        throw scanner.problem(`there is more after the ${header.vertices} vertices of the header`);
      rows.push(readRow(scanner, header, place));
    }
    place++;
  }
  const graph = assemble(header, rows, ownersOf(header, rows, scanner));
  const notes =
    header.loadsPerVertex > 1 ? [`Only the first of its ${header.loadsPerVertex} weights a vertex is used.`] : [];
  return { graph, notes };
}

function readHeader(scanner: Scanner): Header {
  scanner.skipToWord();
  const optional = (meaning: string) => (scanner.atLineEnd() || scanner.atComment() ? 0 : scanner.number(meaning));
  const vertices = scanner.number('the vertex count');
  const edges = scanner.number('the edge count');
  requireWithinLimits(scanner, vertices, 2 * edges);
  const code = String(optional('the format code')).padStart(3, '0');
  if (!/^[01]{3}$/.test(code))
    throw scanner.problem(`the format code must be up to three digits of 0 or 1, not ${code}`);
  const weights = optional('the number of weights a vertex');
  const { line } = scanner;
  scanner.nextLine();
  const loadsPerVertex = code[1] === '1' ? Math.max(1, weights) : 0;
  return { line, vertices, edges, hasLeadingNumber: code[0] === '1', loadsPerVertex, hasEdgeLoads: code[2] === '1' };
}

function readRow(scanner: Scanner, header: Header, place: number): Row {
  if (header.hasLeadingNumber) scanner.number("the vertex's number or size");
  const load = header.loadsPerVertex > 0 ? scanner.number('the vertex weight') : 1;
  for (let extra = 1; extra < header.loadsPerVertex; extra++) scanner.number('a vertex weight');
  const row: Row = { line: scanner.line, place, load, neighbours: [], edgeLoads: header.hasEdgeLoads ? [] : undefined };
  while (!scanner.atLineEnd() && !scanner.atComment()) {
    const neighbour = scanner.number('a neighbour');
    if (neighbour < 1 || neighbour > header.vertices)
      throw scanner.problem(`the neighbour ${neighbour} is not in 1..${header.vertices}`);
    row.neighbours.push(neighbour - 1);
    row.edgeLoads?.push(scanner.number('an edge weight'));
  }
  return row;
}

/**
 * Which vertex each row belongs to. A blank line is an isolated vertex, but editors add and strip blank lines. There
 * is no need to trust them: the vertices that have a row are exactly those that some row names.
 */
function ownersOf(header: Header, rows: readonly Row[], scanner: Scanner): number[] {
  if (rows.length === header.vertices) return [...rows.keys()];
  const tooFew = `the file ends after ${rows.length} of the ${header.vertices} vertices of the header`;
  if (header.hasLeadingNumber || header.loadsPerVertex > 0) throw scanner.problem(tooFew);
  const named = new Uint8Array(header.vertices);
  for (const { neighbours } of rows) for (const neighbour of neighbours) named[neighbour] = 1;
  const owners = [...named.keys()].filter((vertex) => named[vertex]);
  if (owners.length === rows.length) return owners;
  const last = rows.at(-1)!;
  if (last.place >= header.vertices) {
    throw new FileProblem(
      last.line,
      `there is more after the ${header.vertices} vertices of the header (a blank line is a vertex)`,
    );
  }
  if (owners.at(-1)! > last.place && scanner.line === last.line) throw scanner.problem(tooFew);
  return rows.map(({ place }) => place);
}

function assemble(header: Header, rows: readonly Row[], owners: readonly number[]): Graph {
  const byVertex = new Array<Row | undefined>(header.vertices).fill(undefined);
  for (const [at, row] of rows.entries()) byVertex[owners[at]!] = row;
  const graph: Graph = {
    base: 1,
    neighbours: byVertex.map((row) => row?.neighbours ?? []),
    ...(header.loadsPerVertex > 0 && { vertexLoads: rows.map(({ load }) => load) }),
    ...(header.hasEdgeLoads && { edgeLoads: byVertex.map((row) => row?.edgeLoads ?? []) }),
  };
  requireValid(
    graph,
    byVertex.map((row) => row?.line ?? header.line),
  );
  const edges = edgeCount(graph);
  if (edges !== header.edges)
    throw new FileProblem(header.line, `the header says ${header.edges} edges, and the vertices list ${edges}`);
  return graph;
}
