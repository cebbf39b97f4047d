import { layOut } from '../../src/property/index.ts';
import { excuseGraphData, excuseUses, isAbout } from '../shared/scotch-rs.ts';

const ofData = excuseGraphData((graph, facts) => {
  const { arcs, arcCount } = layOut(graph);
  if (arcs.length === arcCount) return false;
  return isAbout(facts, 'arcCount') ? facts.observed === arcs.length : isAbout(facts, 'check') && facts.observed === 1;
});

const ofUses = excuseUses('same-as-library', ({ arcs, arcCount }, facts) => {
  const { length } = arcs as readonly number[];
  if (length === arcCount) return false;
  return isAbout(facts, 'arcCount') ? facts.observed === length : isAbout(facts, 'status') && facts.observed === 1;
});

export default [...ofData, ...ofUses];
