import { layOut, vertexCount } from '../../src/property/index.ts';
import { excuseGraphData, isAbout } from '../shared/scotch-rs.ts';

export default excuseGraphData(
  (graph, facts) => layOut(graph).arcs.length !== vertexCount(graph) && isAbout(facts, 'arcLoads'),
);
