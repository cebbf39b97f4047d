import { type Signs, showing } from '../../src/property/index.ts';
import { SILENCE, touchDissectedMeshes } from '../shared/allocation.ts';

const signs: Signs = { after: SILENCE, diesIn: /^meshCoarsen$/ };

export default showing(signs, touchDissectedMeshes());
