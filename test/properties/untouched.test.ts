import { threadAffinity } from '../../properties/context/affinity.ts';
import { untouchedGraph, untouchedMesh } from '../../properties/sequence/untouched.ts';
import { testClauses } from '../helpers/clauses.ts';
import { PATH, prefixed } from '../helpers/orderings.ts';

const unchanged = (read: object) => ({ ...prefixed('before', read), ...prefixed('after', read) });

testClauses(untouchedGraph, {
  inputs: { graph: PATH, task: 'graphSave', amount: 1, origin: 'loaded' },
  good: unchanged({ 'graph.arcLoads': [2, 2], 'target.file': 'cmpltw 2 2 3', 'strategy.text': 'g', random: 5 }),
  bad: {
    'graph-kept': { 'after.graph.arcLoads': null },
    'target-kept': { 'after.target.file': 'cmpltw 2 3 2' },
    'strategy-kept': { 'after.strategy.text': 's' },
    'generator-kept': { 'after.random': 6 },
  },
});

testClauses(untouchedMesh, {
  inputs: { mesh: { base: 0, nodeCount: 2, elements: [[0, 1]] }, task: 'meshGraph' },
  good: unchanged({ 'mesh.nodeLoads': [1, 2] }),
  bad: { 'mesh-kept': { 'after.mesh.nodeLoads': null } },
});

testClauses(threadAffinity, {
  inputs: { graph: PATH, task: 'graphPart', poolSize: 2 },
  good: { before: [3, 0], after: [3, 0] },
  bad: { 'cores-restored': { after: [1, 0] } },
});
