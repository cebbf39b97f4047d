import {
  buildGraph,
  type Call,
  call,
  choiceInput,
  defineProperty,
  fileOf,
  type Graph,
  graphInput,
  grfText,
  numberInput,
  quoted,
  vertexCount,
} from '../../src/property/index.ts';
import { mappingText, vertexNames } from '../checks/mapping-file.ts';
import { wronglyAccepted } from '../checks/violations.ts';
import { chacoText, matrixMarketText } from './graph/foreign-text.ts';
import { harwellBoeingText } from './graph/harwell-boeing-text.ts';
import { NO_GEOMETRY } from './graph/loading.ts';

/** Each reader, and a sound file for it. */
export const TEXTS = {
  graphLoad: (graph) => grfText(graph),
  graphGeomLoadChac: (graph) => chacoText(graph),
  graphGeomLoadMmkt: (graph) => matrixMarketText(graph, ['a diagonal']),
  graphGeomLoadHabo: (graph) => harwellBoeingText(graph, ['a diagonal']),
  graphGeomLoadScot: (graph) => fileOf(['2', `${vertexCount(graph)}`, ...vertexNames(graph).map((at) => `${at} 1 2`)]),
  graphTabLoad: (graph) => mappingText(vertexNames(graph).map((name) => [name, 0])),
  graphOrderLoad: (graph) => ranksText(graph.base, vertexCount(graph)),
} satisfies Record<string, (graph: Graph) => string>;

type Reader = keyof typeof TEXTS;

/** Damage that suits any format. `rank` says which of the file's numbers it hits. */
const ACCIDENTS = {
  'cut short': (text, rank) => text.slice(0, numbersIn(text)[rank]!.index).trimEnd(),
  'a word for a number': (text, rank) => withNumber(text, rank, (digits) => 'x'.padStart(digits.length)),
} satisfies Record<string, (text: string, rank: number) => string>;

const CHACO_FLAG_RANK = 2;
const HARWELL_BOEING_SPARE_NUMBERS = 10;

/** Files that are well formed, but contradict themselves or their graph. */
const CONTRADICTIONS = {
  'another version': ['graphLoad', (graph) => withNumber(grfText(graph), 0, () => '1')],
  'an arc count too high': ['graphLoad', (graph) => withNumber(grfText(graph), 2, (arcs) => `${Number(arcs) + 2}`)],
  'an arc count too low': ['graphLoad', (graph) => withNumber(grfText(graph), 2, (arcs) => `${Number(arcs) - 2}`)],
  'an odd arc count': ['graphLoad', (graph) => withNumber(grfText(graph), 2, oneMore)],
  'a negative vertex count': ['graphLoad', ({ base }, more) => fileOf(['0', `${-1 - more} 0`, `${base} 000`])],
  'a negative arc count': ['graphLoad', (graph, more) => withNumber(grfText(graph), 2, () => `${-2 - 2 * more}`)],
  'a repeated label': ['graphLoad', (graph, at) => withPair(graph, [2 * (at % vertexCount(graph)) + 1, 0], 0)],
  'an unknown label': ['graphLoad', (graph, at) => withPair(graph, [0, 2], 2 * at + 4)],
  'an edge count too high': ['graphGeomLoadChac', (graph) => withNumber(chacoText(graph), 1, oneMore)],
  'a matrix that is not square': ['graphGeomLoadMmkt', (graph) => withNumber(matrixMarketText(graph), 1, oneMore)],
  'ranks of a smaller graph': ['graphOrderLoad', (graph) => ranksText(graph.base, vertexCount(graph) - 1)],
  'ranks of a larger graph': ['graphOrderLoad', (graph, more) => ranksText(graph.base, vertexCount(graph) + 1 + more)],
} satisfies Record<string, readonly [Reader, (graph: Graph, place: number) => string]>;

export interface Damage {
  readonly graph: Graph;
  /** The reader for an accident. A contradiction names its own reader. */
  readonly reader: Reader;
  readonly damage: keyof typeof ACCIDENTS | keyof typeof CONTRADICTIONS;
  readonly place: number;
}

const namesOf = <Name extends string>(table: Record<Name, unknown>) => Object.keys(table) as Name[];

/** What is not left to the check. */
const FOR_THE_READER: Damage['damage'][] = ['a word for a number', 'a negative vertex count', 'a negative arc count'];

/** An accident is drawn as often, for each reader, as a contradiction. */
const DAMAGES = [...namesOf(TEXTS).flatMap(() => namesOf(ACCIDENTS)), ...namesOf(CONTRADICTIONS)];

// Not promised: that the reader itself sees every inconsistency. The manual leaves some to the check.
export const damagedFiles = defineProperty<Damage>({
  id: 'files/damaged',
  summary: "A damaged file is refused, by its reader or else by Scotch's check of what was read.",
  routine: 'graphLoad',
  exposure: () => 'bad-input',
  runs: 800,
  inputs: {
    graph: graphInput({ labels: true, largest: 24 }),
    reader: choiceInput(namesOf(TEXTS)),
    damage: choiceInput(DAMAGES, (name) => name),
    place: numberInput(0, 200),
  },
  shown: { reader: null, place: null, file: (inputs) => quoted(damagedFile(inputs).text) },
  calls(inputs) {
    const { reader, text } = damagedFile(inputs);
    return read(reader, { text }, inputs.graph);
  },
  blame: (_, inputs) => damagedFile(inputs).reader,
  clauses: {
    refused: {
      basis: 'documented',
      promise: 'The reader returns 1 if it cannot read a number or a count. What else is amiss, it or the check finds.',
      check(inputs, outputs) {
        const isLeftToCheck = !FOR_THE_READER.includes(inputs.damage) && outputs.has('check');
        if (outputs.number('status') !== 0 || (isLeftToCheck && outputs.number('check') !== 0)) return undefined;
        return wronglyAccepted('status', JSON.stringify(damagedFile(inputs).text));
      },
    },
  },
});

export function damagedFile({ graph, reader, damage, place }: Damage): { reader: Reader; text: string } {
  if (damage === 'cut short' || damage === 'a word for a number') {
    const text = TEXTS[reader](graph);
    const ranks = [...numbersIn(text).keys()].filter((rank) => isNeeded(reader, graph, rank));
    return { reader, text: ACCIDENTS[damage](text, ranks[place % ranks.length]!) };
  }
  const [own, write] = CONTRADICTIONS[damage];
  return { reader: own, text: write(graph, place) };
}

function read(reader: Reader, file: { text: string }, graph: Graph): Call[] {
  const status = { result: 'status', stopUnless: 0 };
  const check = call('graphCheck', {}, { result: 'check' });
  switch (reader) {
    case 'graphLoad':
      return [call('graphInit'), call(reader, { file, base: -1, flags: 0 }, status), check];
    case 'graphGeomLoadScot': {
      const files = { file: { text: grfText(graph) }, geometryFile: file, options: '' };
      return [call('graphInit'), call('geomInit'), call(reader, files, status)];
    }
    case 'graphTabLoad':
      return [...buildGraph(graph), call(reader, { file }, status)];
    case 'graphOrderLoad':
      return [
        ...buildGraph(graph),
        call('graphOrderInit'),
        call(reader, { file }, status),
        call('graphOrderCheck', {}, { result: 'check' }),
      ];
    default:
      return [call('graphInit'), call(reader, { ...NO_GEOMETRY, file, options: '0' }, status), check];
  }
}

/** A file makes sense without Chaco's flag, and without most Harwell-Boeing counts or its first pointer, always 1. */
function isNeeded(reader: Reader, { vertexLoads, edgeLoads }: Graph, rank: number): boolean {
  if (reader === 'graphGeomLoadChac') return rank !== CHACO_FLAG_RANK || !(vertexLoads ?? edgeLoads);
  return reader !== 'graphGeomLoadHabo' || rank >= HARWELL_BOEING_SPARE_NUMBERS;
}

/** Digits within a word, as in a Fortran format, do not count. */
function numbersIn(text: string): RegExpExecArray[] {
  return [...text.matchAll(/(?<=^|\s)\d+(?=\s)/g)];
}

function withNumber(text: string, rank: number, change: (digits: string) => string): string {
  const { 0: digits, index } = numbersIn(text)[rank]!;
  return text.slice(0, index) + change(digits) + text.slice(index + digits.length);
}

function oneMore(digits: string): string {
  return String(Number(digits) + 1);
}

function ranksText(base: number, size: number): string {
  return mappingText(Array.from({ length: size }, (_, at) => [at + base, at + base]));
}

/** The graph with odd labels, and two more vertices that are joined; the first names the second as `mate`. */
function withPair({ base, neighbours }: Graph, pair: readonly [number, number], mate: number): string {
  const size = neighbours.length;
  const labels = [...neighbours.map((_, vertex) => 2 * vertex + 1), ...pair];
  const lines = grfText({ base, neighbours: [...neighbours, [size + 1], [size]], labels })
    .trimEnd()
    .split('\n');
  return fileOf(lines.with(-2, `${pair[0]} 1 ${mate}`));
}
