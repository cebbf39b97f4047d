import type { LibraryFiles, ObtainOptions } from '../../targets/common/supply.ts';
import type { BuiltSpec, CmakeSpec } from '../../targets/source/origin.ts';
import type { ProbedConfig } from '../../targets/source/probed.ts';
import type { Subject } from './subject.ts';

/** How one kind of subject is made again with probes. A `UserError` says why it cannot be. */
export interface Reopening {
  configFor?(spec: BuiltSpec | CmakeSpec): Omit<ProbedConfig, 'width'>;
  /** The same targets, with these files for the one at that place. */
  open(probed: LibraryFiles, target: number, options: ObtainOptions): Promise<Subject>;
}
