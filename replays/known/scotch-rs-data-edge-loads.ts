import { vertexCount } from '../../src/property/index.ts';
import { excuseGraphData, excuseUses, isAbout } from '../shared/scotch-rs.ts';

export default [
  ...excuseGraphData((graph, facts) => isAbout(facts, 'arcLoads') && facts.length === vertexCount(graph)),
  ...['same-as-library', 'within-bounds'].flatMap((clause) =>
    excuseUses(clause, (built, facts) => isAbout(facts, 'arcLoads') && Array.isArray(built.arcLoads)),
  ),
];
