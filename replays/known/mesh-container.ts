import { boundMesh } from '../../properties/context/bound-mesh.ts';
import { avoid } from '../../src/property/index.ts';

// Only meshOrderCompute unwraps a container. Even meshOrder and meshOrderInit read it as if it were a mesh.
export default [avoid(boundMesh, ({ task }) => task !== 'meshOrderCompute')];
