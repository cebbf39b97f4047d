import { type Signs, showing } from '../../src/property/index.ts';
import { touchDissectedMeshes } from '../shared/allocation.ts';

const signs: Signs = { after: /^meshInduceSepa: out of memory/, diesIn: /^hmeshOrderNd$/ };

export default showing(signs, touchDissectedMeshes());
