import { avoidCompressed } from '../shared/mesh-ordering.ts';

export default avoidCompressed((mesh) => mesh.nodeLoads !== undefined);
