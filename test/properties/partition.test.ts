import { completePartition } from '../../properties/partition/complete.ts';
import { UNWRITTEN } from '../../src/case/observation.ts';
import { testClauses } from '../helpers/clauses.ts';

testClauses(completePartition, {
  inputs: { graph: { base: 1, neighbours: [[1], [0], []] }, partCount: 8, strategy: { kind: 'default' } },
  good: { parts: [3, 7, 0] },
  bad: { 'part-range': [{ parts: [3, 8, 0] }, { parts: [-1, 7, 0] }, { parts: [3, 7, UNWRITTEN] }] },
});
