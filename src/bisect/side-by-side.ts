import { REPORT_FORMAT, type Report, type ReportFinding, type ReportFixed } from '../report/report.ts';

/** One report from reports on different targets. Targets that share an id are told apart as in a run. */
export function sideBySide(seed: Report['seed'], reports: readonly Report[]): Report {
  const parts = withDistinctIds(reports);
  const findings = new Map<string, ReportFinding>();
  for (const finding of parts.flatMap((part) => part.findings)) {
    const key = `${finding.status} ${finding.seed}`;
    const earlier = findings.get(key);
    findings.set(key, earlier ? { ...earlier, targets: [...earlier.targets, ...finding.targets] } : finding);
  }
  const fixed = new Map<string, ReportFixed>();
  for (const entry of parts.flatMap((part) => part.fixed))
    fixed.set(entry.seed, { ...entry, targets: [...(fixed.get(entry.seed)?.targets ?? []), ...entry.targets] });
  const holdsOn = ({ seed }: ReportFinding) => [
    ...parts.flatMap((part) => part.findings.flatMap((other) => (other.seed === seed ? other.holdsOn : []))),
    ...(fixed.get(seed)?.targets ?? []),
  ];
  return {
    format: REPORT_FORMAT,
    seed,
    seconds: parts.reduce((total, { seconds }) => total + seconds, 0),
    interrupted: parts.some(({ interrupted }) => interrupted),
    targets: parts.flatMap(({ targets }) => targets),
    results: parts.flatMap(({ results }) => results),
    findings: [...findings.values()].map((finding) => ({ ...finding, holdsOn: [...new Set(holdsOn(finding))] })),
    fixed: [...fixed.values()],
    notes: [...new Set(parts.flatMap(({ notes }) => notes))],
    warnings: [...new Set(parts.flatMap(({ warnings }) => warnings))],
  };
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
      fixed: report.fixed.map((entry) => ({ ...entry, targets: entry.targets.map(renamed) })),
    };
  });
}
