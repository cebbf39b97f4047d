import { catalogue } from '../properties/index.ts';
import { workloads } from '../properties/quality/index.ts';
import { triggers } from '../replays/triggers.ts';
import type { Suite } from './property/suite.ts';
import { packagePath } from './support/package-root.ts';

/** Scotch's contracts and known defects. The build bundles this file as the module that it names. */
const builtInSuite: Suite = {
  properties: catalogue,
  triggers,
  workloads,
  defectFolder: packagePath('replays', 'known'),
  module: packagePath('dist', 'worker', 'suite.js'),
};

export default builtInSuite;
