import { realpathSync } from 'node:fs';
import { delimiter, dirname, join, normalize, relative, resolve } from 'node:path';
import { DEFAULT_STORE } from '../engine/settings.ts';
import { ownFileOf, type Report, type ReportFinding } from '../model/report.ts';
import { packagePath } from '../support/package-root.ts';
import { shellWord } from './style.ts';

const NAME = 'scotch-check';
const BIN = packagePath('dist', 'src', 'cli', 'main.js');

/** The options of the run that a replay has to repeat. */
export interface ReplayContext {
  readonly store?: string | undefined;
  readonly timeout?: number | undefined;
}

/** A command that shows the finding again when it is pasted where the user stands. */
export function replayCommand(finding: ReportFinding, report: Report, context: ReplayContext): string {
  const { store = DEFAULT_STORE, timeout } = context;
  const file = ownFileOf(finding);
  const isOutsideStore = file !== undefined && resolve(dirname(file)) !== resolve(store);
  const needsStore =
    (!finding.defect || file !== undefined) && !isOutsideStore && resolve(store) !== resolve(DEFAULT_STORE);
  const flags = [
    ...specsOf(finding, report).flatMap((spec) => ['--target', spec]),
    ...(needsStore ? ['--store', store] : []),
    // A call that is only slow would pass under a longer timeout.
    ...(finding.symptom === 'hang' && timeout !== undefined ? ['--timeout', `${timeout}s`] : []),
  ];
  const start = launcher();
  // npm keeps for itself any flag that comes before a double dash.
  const separator = flags.length > 0 && start[0] === 'npm' ? ['--'] : [];
  const subject = isOutsideStore ? resolve(file) : finding.seed;
  return [...start, 'replay', subject, ...separator, ...flags].map(shellWord).join(' ');
}

/** The same for a report that is read elsewhere: it depends on the report alone, not on who writes it out. */
export function portableReplayCommand(finding: ReportFinding, { targets }: Report): string {
  const specs = new Set(targets.filter(({ id }) => finding.targets.includes(id)).map(({ spec }) => spec));
  const file = ownFileOf(finding);
  const store = file === undefined ? DEFAULT_STORE : dirname(file);
  const flags = [
    ...(specs.has('default') ? [] : [...specs].flatMap((spec) => ['--target', spec])),
    ...(normalize(store) === normalize(DEFAULT_STORE) ? [] : ['--store', store]),
  ];
  return [NAME, 'replay', finding.seed, ...flags].map(shellWord).join(' ');
}

function specsOf(finding: ReportFinding, { targets }: Report): string[] {
  const specs = targets.filter(({ id }) => finding.targets.includes(id)).map(({ spec }) => spec);
  if (!specs.includes('default')) return [...new Set(specs)];
  return process.env.SCOTCH_CHECK_TARGET ? ['default'] : [];
}

/** The shortest way to start this very copy. npx is only offered where it has nothing to download. */
function launcher(): string[] {
  const { npm_package_name: name, npm_command: command, PATH = '' } = process.env;
  if (name === NAME && command !== undefined && command !== 'exec' && process.cwd() === packagePath())
    return ['npm', 'run'];
  // npm lends its children a longer PATH than the user's shell has.
  const shellPath = PATH.split(delimiter).filter((folder) => command === undefined || !folder.includes('node_modules'));
  if (shellPath.some((folder) => isThisCopy(join(folder, NAME)))) return [NAME];
  if (isThisCopy(join('node_modules', '.bin', NAME))) return ['npx', NAME];
  const nearby = relative('.', BIN);
  return ['node', nearby.startsWith('..') ? BIN : nearby];
}

function isThisCopy(file: string): boolean {
  try {
    return realpathSync(file) === realpathSync(BIN);
  } catch {
    return false;
  }
}
