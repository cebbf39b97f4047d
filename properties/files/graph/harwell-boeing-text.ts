import { fileOf, type Graph, graphFromEdges, vertexCount } from '../../../src/property/index.ts';
import { MATRIX_VARIANTS, matrixColumns } from './foreign-text.ts';

export const HARWELL_BOEING_VARIANTS = [
  ...MATRIX_VARIANTS,
  'a right-hand side',
  'touching fields',
  'indented cards',
  'padded cards',
  'an earlier matrix',
] as const;

type Variant = (typeof HARWELL_BOEING_VARIANTS)[number];

const CARD_WIDTH = 80;
const REAL = { format: '(5E15.8)', perCard: 5, value: '-0.15000000E+01' };

/** A Harwell-Boeing file whose last matrix has this graph as its pattern. */
export function harwellBoeingText(graph: Graph, variants: readonly string[] = []): string {
  const earlier = variants.includes('an earlier matrix') ? [graphFromEdges(3, [[0, 2]])] : [];
  const cards = [...earlier, graph].flatMap((matrix) => matrixCards(matrix, variants));
  return fileOf(variants.includes('padded cards') ? cards.map((card) => card.padEnd(CARD_WIDTH)) : cards);
}

function matrixCards(graph: Graph, variants: readonly string[]): string[] {
  const has = (variant: Variant) => variants.includes(variant);
  const size = vertexCount(graph);
  const columns = matrixColumns(graph, variants);
  const starts = [1];
  for (const column of columns) starts.push(starts.at(-1)! + column.length);
  const entries = columns.flat();
  const pointers = integerCards(starts, has);
  const indices = integerCards(entries, has);
  const reals = (amount: number) => inCards(new Array<string>(amount).fill(REAL.value), REAL.perCard);
  const values = reals(has('values') ? entries.length : 0);
  const rightHandSide = reals(has('values') && has('a right-hand side') ? size : 0);
  const sections = [pointers.cards, indices.cards, values, rightHandSide];
  const body = sections.flat();
  const type = `${has('values') ? 'R' : 'P'}${has('an unsymmetric matrix') ? 'U' : 'S'}A`;
  const realFormat = (cards: readonly string[]) => (cards.length > 0 ? REAL.format : '').padEnd(20);
  return [
    `${'A matrix'.padEnd(72)}KEY`,
    counts([body, ...sections].map(({ length }) => length)),
    type.padEnd(14) + counts([size, size, entries.length, 0]),
    pointers.format.padEnd(16) + indices.format.padEnd(16) + realFormat(values) + realFormat(rightHandSide),
    ...(rightHandSide.length > 0 ? ['F'.padEnd(14) + counts([1, 0])] : []),
    ...body,
  ];
}

/** Fields of a fixed width, and the Fortran format that reads them. */
function integerCards(numbers: readonly number[], has: (variant: Variant) => boolean) {
  const digits = String(numbers.reduce((most, number) => Math.max(most, number), 0)).length;
  const width = has('touching fields') ? digits : digits + 4;
  const indent = has('indented cards') ? ' ' : '';
  const perCard = Math.floor((CARD_WIDTH - indent.length) / width);
  const fields = numbers.map((number) => String(number).padStart(width));
  return {
    format: `(${indent && '1X,'}${perCard}I${width})`,
    cards: inCards(fields, perCard).map((card) => indent + card),
  };
}

function inCards(fields: readonly string[], perCard: number): string[] {
  const cards: string[] = [];
  for (let at = 0; at < fields.length; at += perCard) cards.push(fields.slice(at, at + perCard).join(''));
  return cards;
}

function counts(numbers: readonly number[]): string {
  return numbers.map((number) => String(number).padStart(14)).join('');
}
