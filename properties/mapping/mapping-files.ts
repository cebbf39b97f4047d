import {
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  LARGEST_MARK,
  manualSection,
  markedVertices,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkMappingText, mappingText, vertexNames } from '../checks/mapping-file.ts';

const PART_COUNT = LARGEST_MARK + 1;

export const mappingFiles = defineProperty({
  id: 'files/mapping',
  summary: 'A saved mapping loads as it was, and a file may list any vertices in any order.',
  routine: 'graphTabLoad',
  runs: 500,
  inputs: {
    graph: graphInput({ anyBase: true, labels: true, marks: ['part', 'listed'], corners: ['no vertex'] }),
    through: choiceInput(['array', 'mapping']),
  },
  shown: { parts: 'parts', fileToLoad: 'file' },
  calls({ graph, through }) {
    const names = vertexNames(graph);
    const parts = partsOf(graph);
    const partial = { text: mappingText(listedVertices(graph).map((vertex) => [names[vertex]!, parts[vertex]!])) };
    if (through === 'array') {
      return [
        ...buildGraph(graph),
        call('graphTabSave', { parts }),
        call('graphTabLoad', { parts: 'loaded' }),
        call('graphTabLoad', { parts: 'partial', file: partial }),
      ];
    }
    return [
      ...buildGraph(graph),
      call('archInit'),
      call('archCmplt', { size: PART_COUNT }),
      call('graphMapInit', { parts: { initial: parts } }),
      call('graphMapSave'),
      call('graphMapInit', { mapping: 'loaded', parts: 'loaded' }),
      call('graphMapLoad', { mapping: 'loaded' }),
      call('graphMapInit', { mapping: 'partial', parts: 'partial' }),
      call('graphMapLoad', { mapping: 'partial', file: partial }),
    ];
  },
  // The routines on mappings hand their work to those on arrays.
  blame: (routine) => (routine === 'graphMapLoad' ? 'graphTabLoad' : undefined),
  clauses: {
    'saved-pairs': {
      basis: 'documented',
      section: manualSection('6.5'),
      routine: 'graphTabSave',
      promise: 'The file pairs the label or based index of each vertex with its part.',
      check: ({ graph }, outputs) => checkMappingText(outputs.text('file'), graph, partsOf(graph)),
    },
    'loaded-parts': {
      basis: 'documented',
      promise: 'Loading gives each vertex the part that the file names, or -1 if the file leaves it out.',
      check({ graph }, outputs) {
        const parts = partsOf(graph);
        const listed = new Set(listedVertices(graph));
        const partial = parts.map((part, vertex) => (listed.has(vertex) ? part : -1));
        return (
          checkEqual('loaded parts', outputs.array('loaded'), parts) ??
          checkEqual('parts of the partial file', outputs.array('partial'), partial)
        );
      },
    },
  },
});

export function partsOf(graph: Graph): number[] {
  return graph.marks!.part!.map((mark) => mark % PART_COUNT);
}

/** With none marked, all of them, last first. */
function listedVertices(graph: Graph): number[] {
  const marked = markedVertices(graph, 'listed');
  return marked.length > 0 ? marked : [...graph.neighbours.keys()].reverse();
}
