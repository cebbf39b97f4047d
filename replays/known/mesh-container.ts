import { boundMesh } from '../../properties/context/bound-mesh.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^(SCOTCH_)?mesh[A-Z]\w+$/, strays: 'writes', breaks: ['same-as-plain'] };

// Only meshOrderCompute unwraps a container. Even meshOrder and meshOrderInit read it as if it were a mesh.
export default showing(signs, [touch(boundMesh, ({ task }) => task !== 'meshOrderCompute')]);
