import { layOut } from '../../src/property/index.ts';
import { excuseGraphData, isAbout } from '../shared/scotch-rs.ts';

export default excuseGraphData((graph, facts) => {
  const { arcs, arcCount } = layOut(graph);
  return arcs.length !== arcCount && (isAbout(facts, 'arcCount') || isAbout(facts, 'check'));
});
