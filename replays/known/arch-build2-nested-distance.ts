import { OUTSIDE_BLOCK, stoppedAnywhere } from '../shared/sanitized.ts';

export default stoppedAnywhere(
  OUTSIDE_BLOCK,
  /^archDeco2DomDist$/,
  ({ architecture }) => architecture?.kind === 'archBuild2',
);
