import { componentsOf, isTabulated } from '../../src/property/index.ts';
import { OVERFLOW, stoppedAnywhere } from '../shared/sanitized.ts';

export default stoppedAnywhere(
  OVERFLOW,
  /^archDecoArchBuild2$/,
  ({ architecture }) =>
    architecture !== undefined && isTabulated(architecture.kind) && componentsOf(architecture.graph!).length > 1,
);
