import { excuseRefusal } from '../shared/architectures.ts';

export default excuseRefusal('archBuild2', ({ graph }) => graph?.base === 1, /must have base value set to 0/);
