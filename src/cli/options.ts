import type { ReportFiles } from './present.ts';

/** The options of `run`, `replay`, `bisect` and `nightly`, as commander names them. */
export type Flags<Options> = Omit<Options, 'targets' | 'seconds'> &
  ReportFiles & {
    readonly target?: readonly string[];
    readonly time?: number;
    readonly store: string;
    readonly properties?: readonly string[];
  };

/** The same options, as the commands name them. */
export function optionsOf<Given extends Flags<unknown>>(flags: Given) {
  return { ...flags, targets: flags.target, seconds: flags.time };
}
