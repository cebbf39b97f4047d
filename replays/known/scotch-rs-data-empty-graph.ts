import { vertexCount } from '../../src/property/index.ts';
import { excuseGraphData, isAbout } from '../shared/scotch-rs.ts';

export default excuseGraphData(
  (graph, facts) => vertexCount(graph) === 0 && isAbout(facts, 'vertexCount') && facts.observed === -1,
);
