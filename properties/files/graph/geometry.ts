import {
  call,
  choiceInput,
  defineProperty,
  fileOf,
  type Graph,
  graphInput,
  grfText,
  manualSection,
  vertexCount,
} from '../../../src/property/index.ts';
import { checkEqual } from '../../checks/arrays.ts';
import { checkGrfText, numbersIn } from '../../checks/grf-text.ts';
import { respaced, SPACINGS } from './foreign-text.ts';
import { variantsInput } from './loading.ts';

interface Placement {
  readonly graph: Graph;
  readonly dimensions: number;
}

export const geometryFile = defineProperty({
  id: 'files/geometry',
  summary: 'A graph and its coordinates are loaded together, and saved again as they were.',
  routine: 'graphGeomLoadScot',
  runs: 250,
  inputs: {
    graph: graphInput({ labels: true }),
    dimensions: choiceInput([1, 2, 3]),
    variants: variantsInput([...SPACINGS, 'lines in reverse', 'exponents', 'spare coordinates']),
  },
  calls({ graph, dimensions, variants }) {
    const text = respaced(geometryText({ graph, dimensions }, variants), variants);
    return [
      call('graphInit'),
      call('geomInit'),
      call('graphGeomLoadScot', { file: { text: grfText(graph) }, geometryFile: { text }, options: '' }),
      call('geomData', {}, { lengths: { coordinates: dimensions * vertexCount(graph) } }),
      call('graphGeomSaveScot', { options: '' }),
    ];
  },
  clauses: {
    dimensions: {
      basis: 'documented',
      section: manualSection('6.3'),
      promise: 'The geometry has as many dimensions as its file.',
      check: ({ dimensions }, outputs) => checkEqual('dimensions', outputs.number('dimensions'), dimensions),
    },
    coordinates: {
      basis: 'documented',
      section: manualSection('6.3'),
      promise: 'Each vertex gets the coordinates of the line that bears its name.',
      check({ graph, dimensions }, outputs) {
        const expected = namesOf(graph).flatMap((name) => placeOf(name, dimensions));
        return checkEqual('coordinates', outputs.value('coordinates'), expected);
      },
    },
    'saved-graph': {
      basis: 'documented',
      routine: 'graphGeomSaveScot',
      promise: 'The saved graph is the loaded one.',
      check: ({ graph }, outputs) => checkGrfText(graph, outputs.text('file')),
    },
    'saved-geometry': {
      basis: 'documented',
      section: manualSection('6.3'),
      routine: 'graphGeomSaveScot',
      promise:
        'The saved geometry has the dimensions that geomData reports, and that many coordinates for each vertex.',
      check({ graph, dimensions }, outputs) {
        // If the load already lost the dimensions, the writer has only the two counts to write.
        const isLost = outputs.number('dimensions') === 0;
        const expected = isLost ? [0, vertexCount(graph)] : numbersIn(geometryText({ graph, dimensions }, []));
        return checkEqual('the file', numbersIn(outputs.text('geometryFile')), expected);
      },
    },
  },
});

function geometryText({ graph, dimensions }: Placement, variants: readonly string[]): string {
  const names = namesOf(graph);
  if (variants.includes('spare coordinates')) names.push(names.reduce((most, name) => Math.max(most, name)) + 1);
  if (variants.includes('lines in reverse')) names.reverse();
  const write = (value: number) => (variants.includes('exponents') ? value.toExponential() : String(value));
  const lines = names.map((name) => [name, ...placeOf(name, dimensions).map(write)].join(' '));
  return fileOf([String(dimensions), String(names.length), ...lines]);
}

function namesOf({ neighbours, labels, base }: Graph): number[] {
  return neighbours.map((_, vertex) => labels?.[vertex] ?? vertex + base);
}

/** All distinct, of both signs, and exact in binary and in six decimals. */
function placeOf(name: number, dimensions: number): number[] {
  return Array.from({ length: dimensions }, (_, axis) => (3 * name + axis - 4.5) / 4);
}
