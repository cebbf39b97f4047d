import {
  anySizeGraphInput,
  buildGraph,
  CORNERS,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  type GraphOptions,
  grfText,
  manualSection,
  subsetInput,
  vertexCount,
} from '../../../src/property/index.ts';
import { blameMaker, inspectAndUse, useInput } from '../../checks/graph-uses.ts';
import { checkGrfText } from '../../checks/grf-text.ts';
import { type GraphAndUse, madeGraphClauses } from '../../checks/made-graph.ts';
import { respaced, SPACINGS } from './foreign-text.ts';
import { variantsInput } from './loading.ts';

const FILE_BASE = -1;
const DISCARD_FLAGS = { 'vertex loads': 1, 'edge loads': 2 };

interface Request extends GraphAndUse {
  readonly base: number;
  readonly discard: readonly string[];
}

export const graphFile = nativeFile('files/graph', 'A graph', 250, { outsizedOneIn: 100 });

export const cornerGraphFile = nativeFile('files/graph-corners', 'An empty or oddly loaded graph', 200, {
  corners: CORNERS,
});

function nativeFile(id: string, subject: string, runs: number, options: GraphOptions) {
  return defineProperty({
    id,
    summary: `${subject} is saved in the documented format, and loaded from it at any base, with or without loads.`,
    routine: 'graphLoad',
    runs,
    mediumRuns: options.corners ? 0 : 2,
    inputs: {
      graph: anySizeGraphInput({ anyBase: true, ...options, labels: true }),
      use: useInput(options.corners),
      base: choiceInput([FILE_BASE, FILE_BASE, 0, 0, 1, 1, 100_000], (base) => `loaded at base ${base}`),
      discard: subsetInput(['vertex loads', 'edge loads'], (loads) => `${loads} discarded`),
      variants: variantsInput([...SPACINGS, 'a single line']),
      // Any digit but 0 announces labels or loads.
      flagDigit: choiceInput([...new Array<number>(22).fill(1), 2, 9], () => 'a flag digit above 1'),
    },
    calls({ graph, use, base, discard, variants, flagDigit }) {
      const lines = grfText(graph, flagDigit);
      const text = respaced(variants.includes('a single line') ? lines.replace(/\n(?=.)/g, ' ') : lines, variants);
      const flags = discard.reduce((all, loads) => all | DISCARD_FLAGS[loads], 0);
      return [
        ...buildGraph(graph),
        call('graphSave', { file: 'saved' }),
        call('graphInit', { graph: 'loaded' }),
        call(
          'graphLoad',
          { graph: 'loaded', file: { text }, base, flags },
          base > 1 ? { needsRelease: '6.1.1' } : undefined,
        ),
        ...inspectAndUse('loaded', use, base === FILE_BASE ? graph.base : base, vertexCount(graph)),
      ];
    },
    blame: (at, { use }) => (at === 'graphSave' && use !== 'saved' ? at : blameMaker('graphLoad')(at)),
    clauses: {
      'saved-text': {
        basis: 'documented',
        section: manualSection('6.1'),
        routine: 'graphSave',
        promise: 'The saved file holds the graph in the documented format.',
        check: ({ graph }, outputs) => checkGrfText(graph, outputs.text('saved')),
      },
      ...madeGraphClauses<Request>(
        'loaded',
        { basis: 'documented', promise: "The result is the file's graph, at the base and with the loads asked for." },
        ({ graph: { vertexLoads, edgeLoads, ...graph }, base, discard }): Graph => ({
          ...graph,
          ...(base !== FILE_BASE && { base }),
          ...(vertexLoads && !discard.includes('vertex loads') && { vertexLoads }),
          ...(edgeLoads && !discard.includes('edge loads') && { edgeLoads }),
        }),
      ),
    },
  });
}
