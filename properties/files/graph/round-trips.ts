import {
  buildGraph,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  graphInput,
  keepVertices,
} from '../../../src/property/index.ts';
import { blameMaker } from '../../checks/graph-uses.ts';
import { madeGraphClauses } from '../../checks/made-graph.ts';
import { alsoSuspecting } from '../../checks/suspicion.ts';
import { chacoContent, labelsAreIndices, loadForeign, NO_GEOMETRY, patternOf } from './loading.ts';

export const chacoRoundTrip = roundTrip('files/chaco-saved', 'Chaco', 'Chac', chacoContent);

export const matrixMarketRoundTrip = roundTrip('files/matrix-market-saved', 'Matrix Market', 'Mmkt', (graph) =>
  patternOf(numberedByLabel(graph)),
);

// Other properties test the readers on files that we write, so here a failure is blamed on the writer.
function roundTrip(id: string, format: string, suffix: 'Chac' | 'Mmkt', content: (graph: Graph) => Graph) {
  const routine = `graphGeomSave${suffix}` as const;
  return defineProperty({
    id,
    summary: `A graph saved in ${format} format is read back as the same graph.`,
    routine,
    runs: 200,
    inputs: {
      graph: graphInput({ labels: true, corners: ['no vertex'] }),
      use: choiceInput(['kept', 'saved'], (use) => `then ${use}`),
    },
    calls: (inputs) => [
      ...buildGraph(inputs.graph),
      call(routine, NO_GEOMETRY),
      ...loadForeign(`graphGeomLoad${suffix}`, { file: 'file' }, inputs),
    ],
    blame: blameMaker(routine),
    clauses: alsoSuspecting(
      `graphGeomLoad${suffix}`,
      madeGraphClauses(
        'loaded',
        { basis: 'implied', promise: 'The file keeps all of the graph that its format can hold.' },
        ({ graph }) => content(graph),
      ),
    ),
  });
}

/** If the labels are the indices in some order, the file uses them as row numbers. */
function numberedByLabel(graph: Graph): Graph {
  const { labels } = graph;
  if (!labels || !labelsAreIndices(graph)) return graph;
  const order = [...labels.keys()].sort((left, right) => labels[left]! - labels[right]!);
  return keepVertices(graph, order);
}
