import { vertexCount } from '../../src/property/index.ts';
import { excuseGraphData, excuseUses, isAbout } from '../shared/scotch-rs.ts';

export default [
  ...excuseGraphData(
    (graph, facts) => vertexCount(graph) === 0 && isAbout(facts, 'vertexCount') && facts.observed === -1,
  ),
  ...excuseUses('same-as-library', (_, facts) => isAbout(facts, 'vertexCount') && facts.observed === -1),
  // Each method that takes an array of parts checks its length against that count.
  ...excuseUses('succeeds', (built, { raised = '' }) => built.vertexCount === 0 && raised.startsWith('panic')),
];
