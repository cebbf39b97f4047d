import { catalogue } from '../properties/index.ts';
import { run } from './commands/run.ts';
import { BOUNDS, DEFAULT_STORE, withDefaults } from './engine/settings.ts';
import { checkedNothing, hasNewFinding, type Report } from './model/report.ts';
import type { Property } from './property/property.ts';
import { selectProperties } from './property/select.ts';
import { inertLine, NO_COLORS } from './render/style.ts';
import { runText } from './render/text/run.ts';
import { FOREIGN_PROPERTY } from './store/read.ts';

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
  /** `false` uses no known defect and no stored replay. */
  readonly known?: boolean;
  readonly signal?: AbortSignal;
}

/** Searches a property of your own, or the built-in ones that a glob matches, and gives the report. */
export async function checkProperty(property: Property | string, options: CheckOptions = {}): Promise<Report> {
  for (const [name, [min, max]] of Object.entries(BOUNDS)) {
    const value = options[name as keyof typeof BOUNDS] ?? min;
    if (!Number.isInteger(value) || value < min || value > max)
      throw new RangeError(`${name} must be a whole number from ${min} to ${max}`);
  }
  const { timeout = 1 } = options;
  if (!Number.isFinite(timeout) || timeout <= 0) throw new RangeError('timeout must be a number of seconds above 0');
  if (typeof property !== 'string' && catalogue.some((other) => other.id === property.id && other !== property)) {
    throw new TypeError(`${property.id} is the id of a built-in property: give yours another`);
  }
  const properties = typeof property === 'string' ? selectProperties(catalogue, [property]) : [property];
  const { known, store = DEFAULT_STORE, ...rest } = options;
  return run(withDefaults({ ...rest, properties, store, useKnown: known }));
}

/** As `checkProperty`, but fails a test: it rejects if there is a new finding, or if nothing was checked. */
export async function assertProperty(property: Property | string, options: CheckOptions = {}): Promise<Report> {
  const report = await checkProperty(property, options);
  options.signal?.throwIfAborted();
  if (!hasNewFinding(report) && !checkedNothing(report)) {
    // Nobody reads the report of a passing test. Several properties may share a store, so theirs are no concern.
    for (const warning of report.warnings) {
      if (!warning.endsWith(`${FOREIGN_PROPERTY}.`)) console.warn(`scotch-check: ${inertLine(warning)}`);
    }
    return report;
  }
  const isBuiltIn = typeof property === 'string' || catalogue.includes(property);
  throw new Error(runText(report, { colors: NO_COLORS, replay: isBuiltIn ? options : undefined }));
}
