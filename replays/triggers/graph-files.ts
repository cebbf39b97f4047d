import { arraysIn, dumpedGraph } from '../../properties/files/graph/dump.ts';
import { harwellBoeingFile, matrixMarketFile } from '../../properties/files/graph/foreign.ts';
import { geometryFile } from '../../properties/files/graph/geometry.ts';
import { labelsAreIndices } from '../../properties/files/graph/loading.ts';
import { cornerGraphFile, graphFile } from '../../properties/files/graph/native.ts';
import { chacoRoundTrip, matrixMarketRoundTrip } from '../../properties/files/graph/round-trips.ts';
import { type Property, cName, edgeCount, excuse, type Graph, matrixColumns, type RoutineName, type Trigger, type Triggers } from '../../src/property/index.ts';

/** The largest flag that the reader takes, although any digit but 0 means "present". */
const LARGEST_FLAG = 111;

export const graphFileTriggers: Triggers = {
  'graph-flag-digit-refused': [graphFile, cornerGraphFile].map((property) =>
    refusal(property, 'graphLoad', ({ graph, flagDigit }) => flagDigit * unitFlag(graph) > LARGEST_FLAG),
  ),
  'geometry-dimensions-unset': [
    excuse(geometryFile, ['dimensions'], (_, outputs) => outputs.number('dimensions') === 0),
  ],
  'geometry-ignores-base': [
    refusal(geometryFile, 'graphGeomLoadScot', ({ graph }) => graph.base !== 0 && !graph.labels),
  ],
  'geometry-spare-lines-refused': [
    refusal(geometryFile, 'graphGeomLoadScot', ({ variants }) => variants.includes('spare coordinates')),
  ],
  'chaco-saves-labels': [refusal(chacoRoundTrip, 'graphGeomLoadChac', ({ graph }) => !labelsAreIndices(graph))],
  'matrix-market-saves-labels': [
    refusal(matrixMarketRoundTrip, 'graphGeomLoadMmkt', ({ graph }) => !labelsAreIndices(graph)),
  ],
  // The reader insists on reading something after the two indices of each entry.
  'matrix-market-last-line': [
    refusal(
      matrixMarketFile,
      'graphGeomLoadMmkt',
      ({ graph, variants }) =>
        variants.includes('no final newline') &&
        !variants.includes('values') &&
        !variants.includes('wide spacing') &&
        matrixColumns(graph, variants).some(({ length }) => length > 0),
    ),
  ],
  'harwell-boeing-indent-refused': [
    refusal(harwellBoeingFile, 'graphGeomLoadHabo', ({ variants }) => variants.includes('indented cards')),
  ],
  // As many cells are written as there are arcs, wherever the arcs lie.
  'dump-truncates-gapped-arcs': [
    excuse(dumpedGraph, ['same-graph'], ({ graph, prefix, suffix }, outputs) => {
      const arrays = arraysIn(outputs.text('file'));
      const [ends = [], arcs] = ['vendtab', 'edgetab'].map((name) => arrays.get(prefix + name + suffix));
      return arcs?.length === 2 * edgeCount(graph) && ends.some((end) => end - graph.base > arcs.length);
    }),
  ],
};

/** Excuses an error status of this routine, and of no other. */
function refusal<Inputs>(property: Property<Inputs>, at: RoutineName, applies: (inputs: Inputs) => boolean): Trigger {
  return excuse(property, ['succeeds'], (inputs, _, { facts }) => facts.call === at && applies(inputs));
}

function unitFlag({ labels, edgeLoads, vertexLoads }: Graph): number {
  return (labels ? 100 : 0) + (edgeLoads ? 10 : 0) + (vertexLoads ? 1 : 0);
}
