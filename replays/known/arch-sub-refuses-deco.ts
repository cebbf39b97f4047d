import { isTabulated } from '../../src/property/index.ts';
import { excuseRefusal } from '../shared/architectures.ts';

export default excuseRefusal('archSub', ({ kind }) => isTabulated(kind), /architecture not supported/);
