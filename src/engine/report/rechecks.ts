import { couldHaveHad } from '../../model/defect.ts';
import type { ReportFixed, ReportReplayed } from '../../model/report.ts';
import { groupedBy } from '../../support/grouped.ts';
import { type Explanation, isUnaccounted, passesByLuck, type Recheck, verdictOf } from '../replay/recheck.ts';
import { explanationText } from './explanation.ts';

export function reportFixed(checks: readonly Recheck[]): ReportFixed[] {
  const fixed = checks.filter((check) => verdictOf(check) === 'passes' && couldFail(check));
  return alikeIn(fixed, () => '').map(entryOf);
}

export function reportReplayed(checks: readonly Recheck[]): ReportReplayed[] {
  return (['passes', 'explained', 'skipped'] as const).flatMap((outcome) =>
    alikeIn(
      checks.filter((check) => check.outcome === outcome),
      (check) => `${detailOf(check)} ${passesByLuck(check)}`,
    ).map((alike) => {
      const [first] = alike as [Recheck];
      const entry = { ...entryOf(alike), outcome, ...(passesByLuck(first) && { byLuck: true as const }) };
      if (first.outcome !== 'explained') return entry;
      const explainedBy = first.by.map(({ name, releases: { fixedIn } }) => ({ name, fixedIn }));
      return { ...entry, bearing: first.bearing, explainedBy };
    }),
  );
}

export function skippedChecks(checks: readonly Recheck[]): string[] {
  return checks.flatMap((check) =>
    check.outcome === 'skipped' && !check.byDesign
      ? [`${check.replay.data.seed} was not run on ${check.target.id}: ${check.reason}.`]
      : [],
  );
}

/** Notes on the replays that give no finding, and would otherwise not be mentioned. */
export function notesOnChecks(checks: readonly Recheck[]): string[] {
  // One known defect's case that triggers another is only noted if that keeps the first from being judged.
  const needsNote = (check: Recheck) =>
    check.outcome === 'explained' &&
    (!check.replay.data.defect || isUnaccounted(check) || (check.bearing === 'hidden' && couldFail(check)));
  const explained = alikeIn(checks.filter(needsNote)).map((alike) => {
    const { seed, defect, targets } = entryOf(alike);
    return `On ${targets.join(', ')}, ${defect ? `the case of ${defect}` : `the stored replay ${seed}`} ${explanationText(alike[0] as Explanation)}.`;
  });
  const lucky = alikeIn(checks.filter(passesByLuck), () => '')
    .map(entryOf)
    .map(
      ({ defect, seed, targets }) =>
        `${defect ?? seed} passed on ${targets.join(', ')}, as it can by luck. It still counts as known.`,
    );
  return [...explained, ...lucky];
}

function couldFail({ replay: { data }, target }: Recheck): boolean {
  return !data.defect || couldHaveHad(data.defect, target);
}

function alikeIn(checks: readonly Recheck[], keyOf = detailOf): Recheck[][] {
  return groupedBy(checks, (check) => `${check.replay.file} ${keyOf(check)}`);
}

function detailOf(check: Recheck): string {
  if (check.outcome !== 'explained') return '';
  const names = check.by.map(({ name }) => name);
  return names.length > 0 ? `${check.bearing} ${names}` : JSON.stringify(check.evidence[0].failure.facts);
}

function entryOf(alike: readonly Recheck[]): ReportFixed {
  const { seed, property, defect } = alike[0]!.replay.data;
  const { accepted } = alike[0]!.replay.decision ?? {};
  return { seed, property, defect: defect?.name, accepted, targets: alike.map(({ target }) => target.id) };
}
