import { gzipSync } from 'node:zlib';
import { edgeCount, edgesOf } from '../../../src/model/graph/graph.ts';

/** Each format as rows of words, written from its definition so that it is independent of the readers. */
export function grfRows({ base, neighbours, vertexLoads, edgeLoads, labels }) {
  const flags = [labels, edgeLoads, vertexLoads].map((list) => (list ? 1 : 0)).join('');
  const vertices = neighbours.map((around, vertex) => [
    ...(labels ? [labels[vertex]] : []),
    ...(vertexLoads ? [vertexLoads[vertex]] : []),
    around.length,
    ...around.flatMap((next, at) => [...(edgeLoads ? [edgeLoads[vertex][at]] : []), labels?.[next] ?? next + base]),
  ]);
  return [[0], [neighbours.length, neighbours.flat().length], [base, flags], ...vertices];
}

export function chacoRows(graph) {
  const { neighbours, vertexLoads, edgeLoads } = graph;
  const code = 10 * Number(Boolean(vertexLoads)) + Number(Boolean(edgeLoads));
  const vertices = neighbours.map((around, vertex) => [
    ...(vertexLoads ? [vertexLoads[vertex]] : []),
    ...around.flatMap((next, at) => [next + 1, ...(edgeLoads ? [edgeLoads[vertex][at]] : [])]),
  ]);
  return [[neighbours.length, edgeCount(graph), ...(code > 0 ? [code] : [])], ...vertices];
}

export function matrixRows(graph) {
  const size = graph.neighbours.length;
  const entries = [...edgesOf(graph).map(([from, to]) => [to + 1, from + 1, '-1.5e0']), [1, 1, 4]];
  return [['%%MatrixMarket', 'matrix', 'coordinate', 'real', 'symmetric'], [size, size, entries.length], ...entries];
}

export function plainText(rows) {
  return `${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

/** Ways to save one text. */
export const VARIANTS = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('\n', '\r'),
  (text) => `\ufeff${text}`,
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text.replace('\n', '\n% maillage généré\n'), 'latin1'),
  (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n`,
  (text) => text.replace(/\n+/g, '\n').trimEnd(),
  (text) => text.replaceAll(' ', ' \t ').replaceAll('\n', '  \n  '),
  (text) => text.replace('\n', '\n% a comment 1 2\n'),
  (text) => gzipSync(text),
];
