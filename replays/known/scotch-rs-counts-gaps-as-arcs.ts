import { layOut } from '../../src/property/index.ts';
import { excuseGraphData, isAbout } from '../shared/scotch-rs.ts';

export default excuseGraphData((graph, facts) => {
  const { arcs, arcCount } = layOut(graph);
  if (arcs.length === arcCount) return false;
  return isAbout(facts, 'arcCount') ? facts.observed === arcs.length : isAbout(facts, 'check') && facts.observed === 1;
});
