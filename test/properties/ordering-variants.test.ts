import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { orderingFiles } from '../../properties/ordering/files.ts';
import { listOrdering } from '../../properties/ordering/list.ts';
import { stepwiseOrdering } from '../../properties/ordering/stepwise.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { testClauses } from '../helpers/clauses.ts';
import { BROKEN_ORDERINGS, BROKEN_TREE, DISSECTED_PATH, PATH, prefixed } from '../helpers/orderings.ts';

const strategy = { kind: 'default' };

testClauses(
  cornerOrdering,
  {
    inputs: { graph: { ...PATH, vertexLoads: [0, 1, 0] }, strategy },
    good: DISSECTED_PATH,
    bad: { ...BROKEN_ORDERINGS, ...BROKEN_TREE },
  },
  { inputs: { graph: { base: 0, neighbours: [] }, strategy }, good: { blockCount: UNWRITTEN }, bad: {} },
);

const twice = { ...DISSECTED_PATH, ...prefixed('partial', { ...DISSECTED_PATH, inverse: undefined }) };
const shallow = { kind: 'built', flags: ['LEVELMAX', 'LEAFSIMPLE'], imbalance: 0.05, levels: 1 };
const roundTheSeparator = { tree: [-1, 2, -1], permutation: [0, 1, 2], inverse: [0, 1, 2] };

testClauses(stepwiseOrdering, {
  inputs: { graph: PATH, strategy: shallow, absent: ['inverse'] },
  good: { ...twice, ...prefixed('steps', twice), check: 0 },
  bad: {
    'well-formed': { 'steps.inverse': [0, 0, 1] },
    'optional-outputs': [{ 'partial.tree': [2, -1, -1] }, { 'steps.partial.blockCount': UNWRITTEN }],
    'passes-check': { check: 1 },
    'separators-separate': roundTheSeparator,
    ...BROKEN_TREE,
    'most-levels': { blockCount: 4 },
  },
});

const endsFirst = { ...DISSECTED_PATH, tree: [1, -1, -1] };

testClauses(
  listOrdering,
  {
    inputs: { graph: { ...PATH, marks: { listed: [2, 0, 1] } }, strategy },
    good: { ...endsFirst, ...prefixed('direct', endsFirst), check: 0 },
    bad: {
      ...BROKEN_ORDERINGS,
      'passes-check': { check: 1 },
      'listed-first': { permutation: [0, 1, 2] },
      'others-in-order': { inverse: [0, 1, 2] },
      'own-roots': [{ tree: [2, 2, -1] }, { blockCount: 2, ranges: [0, 1, 3, 9] }],
      'separators-separate': roundTheSeparator,
      'forms-agree': { 'direct.inverse': [2, 0, 1] },
    },
  },
  {
    inputs: { graph: { ...PATH, marks: { listed: [1, 2, 3] } }, strategy },
    good: { ...DISSECTED_PATH, ...prefixed('direct', DISSECTED_PATH), check: 0 },
    bad: BROKEN_TREE,
  },
);

testClauses(orderingFiles, {
  inputs: { graph: { ...PATH, labels: [7, 5, 6], marks: { rank: [9, 0, 4] } }, strategy, lines: 'backwards' },
  good: {
    ...DISSECTED_PATH,
    rankFile: '3\n5 2\n7 0\n6 1\n',
    blockFile: '3\n7 0\n5 2\n6 1\n',
    treeFile: '3\n7 2\n5 -1\n6 2\n',
    loadStatus: 0,
    'loaded.permutation': [2, 0, 1],
    'loaded.inverse': [1, 2, 0],
  },
  bad: {
    'saved-ranks': [{ rankFile: '3\n7 7\n5 6\n6 5\n' }, { rankFile: '' }, { rankFile: '3\n0 0\n1 2\n2 1\n' }],
    'saved-blocks': { blockFile: '3\n7 0\n5 1\n6 2\n' },
    'saved-parents': { treeFile: '3\n7 2\n5 2\n6 2\n' },
    loads: { loadStatus: 1 },
    'loaded-ranks': [{ 'loaded.permutation': [1, 2, 0] }, { 'loaded.inverse': [2, 0, 1] }],
  },
});
