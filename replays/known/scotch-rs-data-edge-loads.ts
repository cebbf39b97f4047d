import { vertexCount } from '../../src/property/index.ts';
import { excuseGraphData, isAbout } from '../shared/scotch-rs.ts';

export default excuseGraphData((graph, facts) => isAbout(facts, 'arcLoads') && facts.length === vertexCount(graph));
