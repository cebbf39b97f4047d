import { fortranMeshFile } from '../../properties/fortran/sequential.ts';
import { showing, touch } from '../../src/property/index.ts';

export default showing({ diesIn: /^(atol|(SCOTCH_)?meshGeomLoadHabo)$/ }, [
  touch(fortranMeshFile, ({ fortran }) => fortran === 'meshGeomLoadHabo'),
]);
