import { type ParsedMesh, requireWithinLimits } from './parsed.ts';
import { FileProblem, type Scanner } from './scanner.ts';

/** METIS 4 has a kind of element where METIS 5 has the number of weights: triangles, tetrahedra, hexahedra, quads. */
const NODES_BY_KIND: Record<number, number> = { 1: 3, 2: 4, 3: 8, 4: 4 };
/** The header does not bound the nodes, so the limits are checked again after this many. */
const CHECK_EVERY = 1_000_000;

interface Row {
  readonly line: number;
  readonly numbers: number[];
}

/** METIS's mesh format: a header, then one line for each element, with its weights and its nodes from 1. */
export function parseMetisMesh(scanner: Scanner): ParsedMesh {
  const hasWord = () => !scanner.atLineEnd() && !scanner.atComment();
  scanner.skipToWord();
  const elementCount = scanner.number('the element count');
  requireWithinLimits(scanner, elementCount, 0);
  const second = hasWord() ? scanner.number('the number of weights an element') : 0;
  if (hasWord()) throw scanner.problem('the header must be the element count, and at most one more number');
  const rows: Row[] = [];
  for (let listed = 0; scanner.skipToWord(); ) {
    if (rows.length === elementCount)
      throw scanner.problem(`there is more after the ${elementCount} elements of the header`);
    const row: Row = { line: scanner.line, numbers: [] };
    while (hasWord()) {
      row.numbers.push(scanner.number('a node or a weight'));
      if (++listed % CHECK_EVERY === 0) requireWithinLimits(scanner, elementCount, 2 * listed, 'it has at least');
    }
    rows.push(row);
  }
  if (rows.length < elementCount)
    throw scanner.problem(`the file ends after ${rows.length} of the ${elementCount} elements of the header`);
  const isOld = second > 0 && rows.every(({ numbers }) => numbers.length === NODES_BY_KIND[second]);
  return assemble(
    rows,
    isOld ? 0 : second,
    isOld ? [`Its ${second} is read as a kind of element, as in METIS 4.`] : [],
  );
}

function assemble(rows: readonly Row[], weights: number, notes: string[]): ParsedMesh {
  let nodeCount = 0;
  let last = 1;
  let arcs = 0;
  let repeats = false;
  const elements = rows.map(({ line, numbers }) => {
    if (numbers.length <= weights) throw new FileProblem(line, `an element needs a node after its ${weights} weights`);
    const nodes = [...new Set(numbers.slice(weights))];
    repeats ||= nodes.length + weights < numbers.length;
    arcs += 2 * nodes.length;
    return nodes.map((node) => {
      if (node === 0) throw new FileProblem(line, 'nodes are numbered from 1, and here is a 0');
      if (node > nodeCount) [nodeCount, last] = [node, line];
      return node - 1;
    });
  });
  const where = { problem: (cause: string) => new FileProblem(last, cause) };
  requireWithinLimits(where, nodeCount + rows.length, arcs, 'its elements and nodes make');
  const loads = weights > 0 ? rows.map(({ numbers }) => numbers[0]!) : undefined;
  const elementLoads = loads?.includes(0) ? undefined : loads;
  if (repeats) notes.push('A node that an element lists twice counts once.');
  if (loads && !elementLoads) notes.push('Its weights are not used, since a mesh of Scotch has no load of 0.');
  else if (weights > 1) notes.push(`Only the first of its ${weights} weights an element is used.`);
  return { mesh: { base: 1, nodeCount, elements, ...(elementLoads && { elementLoads }) }, notes };
}
