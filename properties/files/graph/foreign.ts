import { defineProperty, graphInput } from '../../../src/property/index.ts';
import { blameMaker, useInput } from '../../checks/graph-uses.ts';
import { madeGraphClauses } from '../../checks/made-graph.ts';
import {
  CHACO_VARIANTS,
  chacoText,
  MATRIX_MARKET_VARIANTS,
  matrixMarketText,
  respaced,
  SPACINGS,
} from './foreign-text.ts';
import { HARWELL_BOEING_VARIANTS, harwellBoeingText } from './harwell-boeing-text.ts';
import { chacoContent, loadForeign, patternOf, variantsInput } from './loading.ts';

const PATTERN = 'The result has an edge for each entry off the diagonal, and no other.';

// Not promised: loads of 0, which Chaco's format forbids.
export const chacoFile = defineProperty({
  id: 'files/chaco',
  summary: 'A Chaco file is read as the graph that it describes.',
  routine: 'graphGeomLoadChac',
  runs: 200,
  inputs: { graph: graphInput(), use: useInput(), variants: variantsInput([...CHACO_VARIANTS, ...SPACINGS]) },
  calls(inputs) {
    const text = respaced(chacoText(inputs.graph, inputs.variants), inputs.variants);
    return loadForeign('graphGeomLoadChac', { file: { text } }, inputs);
  },
  blame: blameMaker('graphGeomLoadChac'),
  clauses: madeGraphClauses(
    'loaded',
    { basis: 'documented', promise: "The result has the file's edges and loads." },
    ({ graph }) => chacoContent(graph),
  ),
});

// The manual does not describe this routine, so its option string stays empty.
export const matrixMarketFile = defineProperty({
  id: 'files/matrix-market',
  summary: 'A Matrix Market file is read as the graph of its pattern.',
  routine: 'graphGeomLoadMmkt',
  runs: 200,
  inputs: { graph: graphInput(), use: useInput(), variants: variantsInput([...MATRIX_MARKET_VARIANTS, ...SPACINGS]) },
  calls(inputs) {
    const text = respaced(matrixMarketText(inputs.graph, inputs.variants), inputs.variants);
    return loadForeign('graphGeomLoadMmkt', { file: { text } }, inputs);
  },
  blame: blameMaker('graphGeomLoadMmkt'),
  clauses: madeGraphClauses('loaded', { basis: 'implied', promise: PATTERN }, ({ graph }) => patternOf(graph)),
});

export const harwellBoeingFile = defineProperty({
  id: 'files/harwell-boeing',
  summary: 'The chosen matrix of a Harwell-Boeing file is read as the graph of its pattern.',
  routine: 'graphGeomLoadHabo',
  runs: 200,
  inputs: {
    graph: graphInput(),
    use: useInput(),
    variants: variantsInput([...HARWELL_BOEING_VARIANTS, 'CRLF line ends', 'no final newline']),
  },
  calls(inputs) {
    const text = respaced(harwellBoeingText(inputs.graph, inputs.variants), inputs.variants);
    const rank = inputs.variants.includes('an earlier matrix') ? '1' : '0';
    return loadForeign('graphGeomLoadHabo', { file: { text }, options: rank }, inputs);
  },
  blame: blameMaker('graphGeomLoadHabo'),
  clauses: madeGraphClauses('loaded', { basis: 'documented', promise: PATTERN }, ({ graph }) => patternOf(graph)),
});
