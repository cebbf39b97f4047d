import { total } from '../../src/property/index.ts';
import { MAPPING_METHODS, OVERFLOW, overflowsTimes, stoppedAnywhere } from '../shared/sanitized.ts';

/** A sum is doubled, and a fixed load may have been counted twice before that. */
const MARGIN = 4;

export default stoppedAnywhere(OVERFLOW, MAPPING_METHODS, ({ graph }) =>
  overflowsTimes(MARGIN, total(graph?.vertexLoads)),
);
