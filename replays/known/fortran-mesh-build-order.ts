import { fortranMesh } from '../../properties/fortran/sequential.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

// Where the swapped numbers pass the range check, the mesh is read beyond its arrays.
const signs: Signs = { diesIn: /^(SCOTCH_)?mesh\w+$/, strays: 'reads', breaks: ['succeeds', 'same-as-library'] };

export default showing(signs, [touch(fortranMesh, ({ fortran }) => fortran === 'meshBuild')]);
