import { OUTSIDE_BLOCK, OVERFLOW, stoppedAnywhere } from '../shared/sanitized.ts';

export default [OUTSIDE_BLOCK, OVERFLOW].flatMap((report) =>
  stoppedAnywhere(report, /^meshInduceSepa$/, ({ mesh }) => mesh?.elementLoads !== undefined),
);
