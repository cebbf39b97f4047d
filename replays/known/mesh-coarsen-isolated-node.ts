import { elementsOfNodes } from '../../src/property/index.ts';
import { OUTSIDE_BLOCK, stoppedAnywhere } from '../shared/sanitized.ts';

export default stoppedAnywhere(
  OUTSIDE_BLOCK,
  /^vmeshSeparateMlUncoarsen$/,
  ({ mesh }) => mesh !== undefined && elementsOfNodes(mesh).some(({ length }) => length === 0),
);
