import { edgeCount, fileOf, type Graph, rowOf, vertexCount } from '../../../src/property/index.ts';

// Graphs in the formats of other programs, in every way that Scotch's readers must accept.

export const CHACO_VARIANTS = ['comments', 'vertex numbers', 'a three-digit flag'] as const;

/** The graph in Chaco's format, which has no labels and counts from 1. */
export function chacoText(graph: Graph, variants: readonly string[] = []): string {
  const { neighbours, vertexLoads, edgeLoads } = graph;
  const numbered = variants.includes('vertex numbers');
  const digits = [numbered, vertexLoads, edgeLoads].map((column) => (column ? 1 : 0)).join('');
  const flag = variants.includes('a three-digit flag') ? digits : digits.replace(/^0+/, '');
  const vertices = neighbours.map((around, vertex) =>
    rowOf([
      numbered ? vertex + 1 : undefined,
      vertexLoads?.[vertex],
      ...around.flatMap((next, at) => [next + 1, edgeLoads?.[vertex]?.[at]]),
    ]),
  );
  const lines = [`${vertexCount(graph)} ${edgeCount(graph)} ${flag}`.trim(), ...vertices];
  return fileOf(variants.includes('comments') ? lines.flatMap((line, at) => [at % 2 ? '%' : '% 1 2', line]) : lines);
}

export const MATRIX_VARIANTS = ['values', 'a diagonal', 'an unsymmetric matrix'] as const;

/** For each column of a matrix with this graph, its rows from 1. A symmetric one keeps its lower triangle. */
export function matrixColumns({ neighbours }: Graph, variants: readonly string[]): number[][] {
  // An unsymmetric matrix holds an edge below the diagonal, above it, or in both places.
  const holds = variants.includes('an unsymmetric matrix')
    ? (line: number, column: number) => (line + column) % 3 !== (line > column ? 0 : 2)
    : (line: number, column: number) => line > column;
  const diagonal = variants.includes('a diagonal');
  return neighbours.map((around, column) =>
    [...(diagonal ? [column] : []), ...around.filter((line) => holds(line, column))].map((line) => line + 1),
  );
}

export const MATRIX_MARKET_VARIANTS = [...MATRIX_VARIANTS, 'comments', 'capitals', 'a blank line'] as const;

/** A Matrix Market file whose pattern is this graph. */
export function matrixMarketText(graph: Graph, variants: readonly string[] = []): string {
  const has = (variant: (typeof MATRIX_MARKET_VARIANTS)[number]) => variants.includes(variant);
  const symmetry = has('an unsymmetric matrix') ? 'general' : 'symmetric';
  const kind = `matrix coordinate ${has('values') ? 'real' : 'pattern'} ${symmetry}`;
  const entries = matrixColumns(graph, variants).flatMap((lines, column) =>
    lines.map((line) => `${line} ${column + 1}${has('values') ? ' -1.5e+00' : ''}`),
  );
  return fileOf([
    `%%MatrixMarket ${has('capitals') ? kind.toUpperCase() : kind}`,
    ...(has('comments') ? ['% 1 2 3', '%'] : []),
    ...(has('a blank line') ? [''] : []),
    rowOf([vertexCount(graph), vertexCount(graph), entries.length]),
    ...entries,
  ]);
}

export const SPACINGS = ['wide spacing', 'CRLF line ends', 'no final newline'] as const;

/** The same lines and fields, as another program might space them. */
export function respaced(text: string, variants: readonly string[]): string {
  let result = text;
  if (variants.includes('wide spacing'))
    result = result.replace(/^\d.*$/gm, (line) => `  ${line.replaceAll(' ', ' \t ')} `);
  // An empty last line would vanish with its newline.
  if (variants.includes('no final newline') && !result.endsWith('\n\n')) result = result.slice(0, -1);
  return variants.includes('CRLF line ends') ? result.replaceAll('\n', '\r\n') : result;
}
