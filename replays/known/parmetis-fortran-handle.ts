import { parmetisFortranOrdering, parmetisFortranPartition } from '../../properties/parmetis/index.ts';
import { showing, touch } from '../../src/property/index.ts';

export default showing({ diesIn: /^(SCOTCH_)?dgraphInit$/ }, [
  touch(parmetisFortranPartition, () => true),
  touch(parmetisFortranOrdering, () => true),
]);
