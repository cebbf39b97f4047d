import { existsSync } from 'node:fs';
import picomatch from 'picomatch';
import { passesByLuck, type Recheck, verdictOf } from '../engine/replay/recheck.ts';
import { Rechecker } from '../engine/replay/rechecker.ts';
import { skippedChecks } from '../engine/report/rechecks.ts';
import { Scheduler } from '../engine/scheduler.ts';
import { couldHaveHad, isInRelease } from '../model/defect.ts';
import { DEFECT_LIST_FORMAT, type DefectList, type ListedDefect } from '../model/defect-list.ts';
import type { Exposure } from '../model/exposure.ts';
import { bySeverity } from '../model/severity.ts';
import { type KnownDefect, loadKnownDefects } from '../store/known-defects.ts';
import { withSubjects } from '../subjects/open.ts';
import { UserError } from '../support/user-error.ts';
import { compareVersions } from '../support/versions.ts';
import { mendFile } from '../targets/mends/format.ts';
import { type Context, settingsOf } from './options.ts';

/** Each means what the flag of the same name does. A defect must pass all that are given. */
export interface DefectFilters {
  readonly targets?: readonly string[] | undefined;
  readonly routine?: string | undefined;
  readonly exposure?: Exposure | undefined;
  readonly release?: string | undefined;
}

/** The known defects, worst first. A release is looked up in the records. On a target, their replays are run. */
export async function defects(filters: DefectFilters, context: Context): Promise<DefectList> {
  const { targets = [], routine, exposure, release } = filters;
  const all = loadKnownDefects(context.suite);
  if (release !== undefined) requireRecorded(release, all);
  const isRoutine = routine === undefined ? () => true : routineMatcher(routine);
  const listed = all
    .map(listedDefect)
    .filter((one) => one.routines.some(isRoutine) && (exposure ?? one.exposure) === one.exposure)
    .filter((one) => release === undefined || isInRelease(one, release))
    .sort(bySeverity);
  const list: DefectList = { format: DEFECT_LIST_FORMAT, targets: [], defects: listed, notes: [], warnings: [] };
  return targets.length > 0 ? onTargets(list, all, targets, context) : list;
}

export function listedDefect({ record, data }: KnownDefect): ListedDefect {
  const { seed, property, clause, routine, symptom, related } = data;
  const routines = [...new Set([routine, ...related.map((other) => other.routine)])];
  return { ...record, seed, property, clause, routine, routines, symptom, mend: existsSync(mendFile(record.name)) };
}

/** Case and the prefix do not matter: `graphorder*` matches `SCOTCH_graphOrderLoad`. */
function routineMatcher(glob: string): (routine: string) => boolean {
  const isMatch = picomatch(glob, { nocase: true });
  return (routine) => isMatch(routine) || isMatch(routine.replace(/^(SCOTCH|METIS)_/, ''));
}

/** An empty list for a release that nobody has tried would read as a clean bill. */
function requireRecorded(release: string, all: readonly KnownDefect[]): void {
  const ofScotch = all.flatMap(({ record }) => (record.binding ? [] : record.releases.failing)).sort(compareVersions);
  const [oldest = '', newest = ''] = [ofScotch[0], ofScotch.at(-1)];
  const isWithin = compareVersions(release, oldest) >= 0 && compareVersions(release, newest) <= 0;
  if (/^\d+\.\d+\.\d+$/.test(release) && isWithin) return;
  if (all.some(({ record }) => record.releases.failing.includes(release))) return;
  throw new UserError(
    `The records say nothing of the release ${JSON.stringify(release)}.`,
    `Give one from ${oldest} to ${newest}, or run the replays on your build with --target.`,
  );
}

function onTargets(list: DefectList, all: readonly KnownDefect[], specs: readonly string[], context: Context) {
  const { suite, timeout, jobs } = settingsOf({}, context);
  const wanted = all.filter(({ record }) => list.defects.some(({ name }) => name === record.name));
  return withSubjects(specs, context, async ({ subjects, notes }): Promise<DefectList> => {
    const scheduler = new Scheduler(jobs);
    const recheckers = subjects.map((subject) => new Rechecker({ suite, subject, scheduler, timeout }, all));
    const checks = (await Promise.all(recheckers.map((one) => one.checkKnown(suite.properties, wanted)))).flat();
    const showing = checks.filter((check) => verdictOf(check) === 'fails' || passesByLuck(check));
    const found = list.defects.flatMap((defect) => {
      const targets = showing.filter(({ record }) => record?.name === defect.name).map(({ target }) => target.id);
      return targets.length > 0 ? [{ ...defect, targets }] : [];
    });
    const warnings = [...skippedChecks(checks), ...checks.flatMap(hiddenText)];
    return { ...list, targets: subjects.flatMap(({ targets }) => targets), defects: found, notes, warnings };
  });
}

function hiddenText(check: Recheck): string[] {
  const { outcome, record, target } = check;
  const isHidden = outcome === 'explained' && verdictOf(check) === undefined && !passesByLuck(check);
  return isHidden && record && couldHaveHad(record, target)
    ? [`${record.name} has no verdict on ${target.id}, since another failure is in the way.`]
    : [];
}
