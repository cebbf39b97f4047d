import { bijectiveOrdering } from '../../properties/ordering/bijective.ts';
import { UNWRITTEN } from '../../src/model/observation.ts';
import { testClauses } from '../helpers/clauses.ts';

const neighbours = [[1], [0, 2], [1], []];
const strategy = { kind: 'default' };

testClauses(
  bijectiveOrdering,
  {
    inputs: { graph: { base: 1, neighbours }, strategy },
    good: {
      permutation: [2, 3, 1, 4],
      inverse: [3, 1, 2, 4],
      blockCount: 3,
      ranges: [1, 2, 4, 5, UNWRITTEN],
      tree: [2, -1, -1, UNWRITTEN],
    },
    bad: {
      permutation: [
        { permutation: [2, 2, 1, 4] },
        { permutation: [1, 2, 0, 3] },
        { permutation: [2, 3, 1, UNWRITTEN] },
      ],
      inverse: [{ inverse: [2, 3, 1, 4] }, { inverse: [3, 1, 2, UNWRITTEN] }],
      'block-count': [{ blockCount: 0 }, { blockCount: 5 }, { blockCount: UNWRITTEN }],
      'block-ranges': [{ ranges: [0, 2, 4, 5, 0] }, { ranges: [1, 4, 2, 5, 0] }, { blockCount: 2 }, { blockCount: 4 }],
      'no-empty-block': { ranges: [1, 2, 2, 5, 0] },
      'tree-parents': [{ tree: [4, -1, -1, 0] }, { tree: [0, -1, -1, 0] }, { tree: [2, UNWRITTEN, -1, 0] }],
      'parents-follow': [{ tree: [1, -1, -1, 0] }, { tree: [-1, 1, -1, 0] }],
      'last-is-root': { tree: [2, -1, 3, -1] },
      'edges-to-ancestors': { tree: [-1, -1, -1, UNWRITTEN] },
    },
  },
  {
    inputs: { graph: { base: 0, neighbours }, strategy },
    good: {
      permutation: [0, 1, 2, 3],
      inverse: [0, 1, 2, 3],
      blockCount: 2,
      ranges: [0, 3, 4, 9, 9],
      tree: [1, -1, 9, 9],
    },
    bad: { permutation: { permutation: [1, 2, 3, 4] }, 'parents-follow': { tree: [0, -1, 9, 9] } },
  },
);
