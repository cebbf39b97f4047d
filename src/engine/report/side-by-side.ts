import { fromAll, REPORT_FORMAT, type Report, type ReportFinding } from '../../model/report.ts';
import { byUrgency } from '../../model/severity.ts';
import { groupedBy } from '../../support/grouped.ts';
import { joinReach } from '../search/reach.ts';

/** One report from reports on different targets. Targets that share an id are told apart as in a run. */
export function sideBySide(seed: Report['seed'], reports: readonly Report[]): Report {
  const parts = withDistinctIds(reports);
  const findings = joined(fromAll(parts, 'findings'), (finding) => `${finding.status} ${finding.seed}`);
  const fixed = joined(fromAll(parts, 'fixed'), (entry) => entry.seed);
  const replayed = joined(fromAll(parts, 'replayed'), (one) =>
    JSON.stringify([one.outcome, one.seed, one.bearing, one.explainedBy]),
  );
  const reaches = parts.flatMap(({ reach }) => reach ?? []);
  const holdsOn = ({ seed }: ReportFinding) => [
    ...parts.flatMap((part) => part.findings.flatMap((other) => (other.seed === seed ? other.holdsOn : []))),
    ...fixed.flatMap((entry) => (entry.seed === seed ? entry.targets : [])),
  ];
  return {
    format: REPORT_FORMAT,
    seed,
    seconds: parts.reduce((total, { seconds }) => total + seconds, 0),
    interrupted: parts.some(({ interrupted }) => interrupted),
    targets: fromAll(parts, 'targets'),
    results: fromAll(parts, 'results'),
    findings: findings.sort(byUrgency).map((finding) => ({ ...finding, holdsOn: [...new Set(holdsOn(finding))] })),
    fixed,
    replayed,
    reach: reaches.length > 0 ? joinReach(reaches) : undefined,
    ...(parts.some(({ comparisons }) => comparisons) && { comparisons: fromAll(parts, 'comparisons') }),
    ...(parts.some(({ coverage }) => coverage) && { coverage: fromAll(parts, 'coverage') }),
    notes: [...new Set(parts.flatMap(({ notes }) => notes))],
    warnings: [...new Set(parts.flatMap(({ warnings }) => warnings))],
  };
}

function joined<Entry extends { readonly targets: readonly string[] }>(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => string,
): Entry[] {
  return groupedBy(entries, keyOf).map((alike) => ({ ...alike[0]!, targets: alike.flatMap(({ targets }) => targets) }));
}

function withDistinctIds(reports: readonly Report[]): Report[] {
  const seen = new Map<string, number>();
  return reports.map((report) => {
    const ids = new Map<string, string>();
    for (const { id } of report.targets) {
      const plain = id.replace(/\+\d+$/, '');
      const nth = (seen.get(plain) ?? 0) + 1;
      seen.set(plain, nth);
      ids.set(id, nth > 1 ? `${plain}+${nth}` : plain);
    }
    const renamed = (id: string) => ids.get(id) ?? id;
    return {
      ...report,
      targets: report.targets.map((target) => ({ ...target, id: renamed(target.id) })),
      results: report.results.map((result) => ({ ...result, target: renamed(result.target) })),
      findings: report.findings.map((finding) => ({
        ...finding,
        targets: finding.targets.map(renamed),
        holdsOn: finding.holdsOn.map(renamed),
      })),
      replayed: report.replayed?.map((entry) => ({ ...entry, targets: entry.targets.map(renamed) })),
      coverage: report.coverage?.map((one) => ({ ...one, target: renamed(one.target) })),
      fixed: report.fixed.map((entry) => ({ ...entry, targets: entry.targets.map(renamed) })),
    };
  });
}
