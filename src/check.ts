import type { Context } from './commands/options.ts';
import { replayContext } from './commands/replay-context.ts';
import { run } from './commands/run.ts';
import { BOUNDS } from './engine/settings.ts';
import { DEFAULT_STORE } from './model/finding.ts';
import { checkedNothing, hasNewFinding, type Report } from './model/report.ts';
import { leavesGraphUnchecked } from './model/verdict.ts';
import { withOwnProperties } from './own-suite.ts';
import type { Property } from './property/property.ts';
import type { Suite } from './property/suite.ts';
import { inertLine, NO_COLORS } from './render/style.ts';
import { runText } from './render/text/run.ts';
import { graphTroubles } from './render/verdicts.ts';
import { unreadableText } from './store/read.ts';
import builtInSuite from './suite.ts';

/** Each option means what the command's option of the same name does. */
export interface CheckOptions {
  /** Specs or paths. By default, `SCOTCH_CHECK_TARGET` or the suffixed pair. */
  readonly targets?: readonly string[];
  readonly seed?: number;
  readonly runs?: number;
  readonly maxVertices?: number;
  readonly jobs?: number;
  /** Seconds after which a call on a small input is a hang. */
  readonly timeout?: number;
  /** The folder of replays. By default, `./replays`. */
  readonly store?: string;
  /** Steers the search by what Scotch executes, and keeps a corpus in the store. */
  readonly guided?: boolean;
  /** `false` uses no known defect, stored replay or corpus. */
  readonly known?: boolean;
  /** Graph or mesh files to use in every case. The report's `graphs` then has a verdict for each routine. */
  readonly graph?: string | readonly string[];
  /** A strategy string, or `default`, to hold in every case. */
  readonly strategy?: string;
  readonly parts?: number;
  readonly threads?: number;
  readonly ranks?: number;
  readonly signal?: AbortSignal;
}

/** Searches a property of your own, or the built-in ones that a glob matches, and gives the report. */
export function checkProperty(property: Property | string, options: CheckOptions = {}): Promise<Report> {
  return check(property, options);
}

/** As `checkProperty`, but fails a test: it rejects if there is a new finding, or if nothing was checked. */
export async function assertProperty(property: Property | string, options: CheckOptions = {}): Promise<Report> {
  // Several properties may share a store, so the replays of the others need no warning.
  const foreign = new Set<string>();
  const report = await check(property, options, (file) => file.isForeign && foreign.add(unreadableText(file)));
  options.signal?.throwIfAborted();
  if (hasNewFinding(report) || checkedNothing(report) || leavesGraphUnchecked(report))
    throw new Error(failureText(report, options, isBuiltIn(property) ? builtInSuite : undefined));
  // A passing test shows no report, so its warnings are printed here.
  for (const warning of [...report.warnings, ...graphTroubles(report)])
    if (!foreign.has(warning)) console.warn(`scotch-check: ${inertLine(warning)}`);
  return report;
}

/** The report as the message of a failed test. It has replay commands if the command can load its `suite`. */
export function failureText(report: Report, options: CheckOptions, suite: Suite | undefined): string {
  const replay = suite && replayContext({ ...options, properties: suite.propertyFiles });
  return runText(report, { colors: NO_COLORS, replay });
}

async function check(property: Property | string, options: CheckOptions, onUnreadable?: Context['onUnreadable']) {
  // A property that is given as an object is in no module that a worker could load.
  const suite = isBuiltIn(property)
    ? builtInSuite
    : { ...withOwnProperties(builtInSuite, [property as Property]), module: undefined };
  return runChecked(suite, [typeof property === 'string' ? property : property.id], options, onUnreadable);
}

/** A run whose options come from a program, and so have not passed the command's checks. */
export async function runChecked(
  suite: Suite,
  only: readonly string[],
  options: CheckOptions,
  onUnreadable?: Context['onUnreadable'],
): Promise<Report> {
  for (const [name, [min, max]] of Object.entries(BOUNDS)) {
    const value = options[name as keyof typeof BOUNDS] ?? min;
    if (!Number.isInteger(value) || value < min || value > max)
      throw new RangeError(`${name} must be a whole number from ${min} to ${max}`);
  }
  const { timeout = 1 } = options;
  if (!Number.isFinite(timeout) || timeout <= 0) throw new RangeError('timeout must be a number of seconds above 0');
  const { graph = [], strategy = '' } = options;
  if ([graph].flat().some((file) => typeof file !== 'string' || file === ''))
    throw new TypeError('graph must be the path of a file, or a list of paths');
  if (typeof strategy !== 'string') throw new TypeError("strategy must be a strategy string, or 'default'");
  const { signal, store = DEFAULT_STORE } = options;
  return run({ ...options, only, store }, { suite, signal, onUnreadable });
}

function isBuiltIn(property: Property | string): boolean {
  return typeof property === 'string' || builtInSuite.properties.includes(property);
}
