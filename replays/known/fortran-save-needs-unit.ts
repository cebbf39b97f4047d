import { fortranResultFile } from '../../properties/fortran/parallel.ts';
import { showing, touch } from '../../src/property/index.ts';

const REFUSING = ['dgraphMapSave', 'dgraphOrderSaveMap', 'dgraphOrderSaveTree'];

// The rank that writes is left waiting, which ends the job.
export default showing({ breaks: ['succeeds'] }, [
  touch(fortranResultFile, ({ fortran, distribution }) => REFUSING.includes(fortran) && distribution.ranks > 1),
]);
