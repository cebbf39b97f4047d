import { dirname, normalize, resolve } from 'node:path';
import { DEFAULT_STORE, type Finding, ownFileOf } from '../model/finding.ts';
import type { Report, ReportFinding } from '../model/report.ts';
import { shellWord } from './style.ts';

/** The options of the run that a replay has to repeat, and how to start it. */
export interface ReplayContext {
  readonly store?: string | undefined;
  readonly timeout?: number | undefined;
  readonly properties?: readonly string[] | undefined;
  /** The words that start this copy of the command. */
  readonly launcher: readonly string[];
  /** The environment names another default target. */
  readonly overridesDefault: boolean;
}

type Tested = Pick<Report, 'targets' | 'comparisons'>;

/** A command that reproduces the finding when it is run in the current folder. */
export function localReplayCommand(finding: Finding, report: Tested, context: ReplayContext): string {
  const { store = DEFAULT_STORE, timeout, launcher } = context;
  const file = ownFileOf(finding);
  const isOutsideStore = file !== undefined && resolve(dirname(file)) !== resolve(store);
  const needsStore =
    (!finding.defect || file !== undefined) && !isOutsideStore && resolve(store) !== resolve(DEFAULT_STORE);
  const flags = [
    ...specsOf(finding, report, context).flatMap((spec) => ['--target', spec]),
    ...baselineFlag(finding, report),
    ...propertyFlags(context.properties),
    ...(needsStore ? ['--store', store] : []),
    // A call that is only slow would pass under a longer timeout.
    ...(finding.symptom === 'hang' && timeout !== undefined ? ['--timeout', `${timeout}s`] : []),
  ];
  // npm keeps for itself any flag that comes before a double dash.
  const separator = flags.length > 0 && launcher[0] === 'npm' ? ['--'] : [];
  const subject = isOutsideStore ? resolve(file) : finding.seed;
  return [...launcher, 'replay', subject, ...separator, ...flags].map(shellWord).join(' ');
}

/** The same for a report that is read elsewhere: it depends on the report alone, not on who writes it out. */
export function portableReplayCommand(finding: ReportFinding, report: Report): string {
  const specs = new Set(report.targets.filter(({ id }) => finding.targets.includes(id)).map(({ spec }) => spec));
  const file = ownFileOf(finding);
  const store = file === undefined ? DEFAULT_STORE : dirname(file);
  const flags = [
    ...(specs.has('default') ? [] : [...specs].flatMap((spec) => ['--target', spec])),
    ...baselineFlag(finding, report),
    ...propertyFlags(finding.propertyFiles),
    ...(normalize(store) === normalize(DEFAULT_STORE) ? [] : ['--store', store]),
  ];
  return ['scotch-check', 'replay', finding.seed, ...flags].map(shellWord).join(' ');
}

function propertyFlags(files: readonly string[] = []): string[] {
  return files.flatMap((file) => ['--properties', file]);
}

/** Time is best judged beside the baseline, on the same machine at the same moment. */
function baselineFlag({ loss, targets: ids }: Finding, { targets, comparisons }: Tested): string[] {
  const spec = targets.find(({ id }) => id === ids[0])?.spec;
  const baseline = comparisons?.find(({ target }) => target === spec)?.baseline;
  return loss?.measure === 'time' && baseline !== undefined ? ['--baseline', baseline] : [];
}

function specsOf(finding: Finding, { targets }: Tested, context: ReplayContext): string[] {
  const specs = targets.filter(({ id }) => finding.targets.includes(id)).map(({ spec }) => spec);
  if (!specs.includes('default')) return [...new Set(specs)];
  return context.overridesDefault ? ['default'] : [];
}
