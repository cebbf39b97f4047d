import {
  type Architecture,
  architectureInput,
  architectureWords,
  buildArchitecture,
  buildGraph,
  call,
  defineProperty,
  graphFromEdges,
  manualSection,
  numberInput,
  terminalNumbers,
} from '../../src/property/index.ts';
import { checkOnTerminals } from '../checks/architecture.ts';
import { checkEqual } from '../checks/arrays.ts';

const RING_SIZE = 6;
const RING = graphFromEdges(
  RING_SIZE,
  Array.from({ length: RING_SIZE }, (_, vertex) => [vertex, (vertex + 1) % RING_SIZE] as const),
);

export const architectureFiles = defineProperty({
  id: 'files/architecture',
  summary: 'A saved architecture loads again, and then serves as a target as the original does.',
  routine: 'archLoad',
  runs: 400,
  inputs: { architecture: architectureInput({ corners: true }) },
  calls: ({ architecture }) => [
    ...buildArchitecture(architecture),
    call('archSave'),
    call('archInit', { arch: 'loaded' }),
    call('archLoad', { arch: 'loaded' }),
    call('archSave', { arch: 'loaded', file: 'again' }),
    ...buildGraph(RING),
    call('stratInit'),
    call('randomReset'),
    call('graphMap'),
    call('randomReset'),
    call('graphMap', { arch: 'loaded', parts: 'loadedParts' }),
  ],
  blame: (routine) => (routine === 'archBuild' ? 'archBuild0' : undefined),
  clauses: {
    'saved-text': {
      basis: 'documented',
      section: manualSection('6.4'),
      routine: 'archSave',
      promise: "The file holds the architecture's type and its parameters.",
      check({ architecture }, outputs) {
        const expected = architectureWords(architecture)?.join(' ');
        return expected
          ? checkEqual('the file', outputs.text('file').trim().replace(/\s+/g, ' '), expected)
          : undefined;
      },
    },
    'saves-alike': {
      basis: 'implied',
      promise: 'The loaded architecture saves the file that it came from.',
      check: (_, outputs) =>
        checkEqual('the second file', meaningOf(outputs.text('again')), meaningOf(outputs.text('file'))),
    },
    'maps-alike': {
      basis: 'implied',
      promise: 'From the same random state, a graph maps onto the loaded architecture as onto the original.',
      check: ({ architecture }, outputs) =>
        checkOnTerminals('parts', outputs.array('loadedParts'), terminalNumbers(architecture)) ??
        checkEqual('parts', outputs.array('loadedParts'), outputs.array('parts')),
    },
  },
});

export const cutArchitectureFiles = defineProperty({
  id: 'files/architecture-cut-short',
  summary: 'An architecture file that ends too early is refused.',
  routine: 'archLoad',
  exposure: () => 'bad-input',
  runs: 200,
  inputs: { architecture: architectureInput(), wordsKept: numberInput(0, 40) },
  shown: { architecture: null, wordsKept: null, file: 'file' },
  calls: (inputs) => [
    call('archInit'),
    call('archLoad', { file: { text: `${keptWords(inputs).join(' ')}\n` } }, { result: 'status' }),
  ],
  clauses: {
    refused: {
      basis: 'documented',
      symptom: 'error',
      promise: 'A file that cannot be loaded gives status 1.',
      check: (_, outputs) => checkEqual('the status', outputs.number('status'), 1),
    },
  },
});

/** Some of the first words of the file, and never all. Of a target from a graph, only the header can be predicted. */
export function keptWords({ architecture, wordsKept }: { architecture: Architecture; wordsKept: number }) {
  const size = terminalNumbers(architecture).length;
  const words = architectureWords(architecture) ?? ['deco', architecture.kind === 'archBuild2' ? 2 : 1, size, size];
  return words.slice(0, wordsKept % words.length);
}

/** A decomposition embeds graphs. On one without arcs, the flag for edge loads says nothing, and loading drops it. */
function meaningOf(file: string): string {
  return file.replace(/(\n0\n\d+\t0\n\d\t\d)1(\d\n)/g, (_, before, after) => `${before}0${after}`);
}
