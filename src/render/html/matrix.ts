import type { Report, ReportFinding } from '../../model/report.ts';
import { byUrgency } from '../../model/severity.ts';
import type { Target } from '../../model/target.ts';

export type Cell = 'new' | 'known' | 'flaky' | 'passes' | 'explained' | 'not run';

export interface MatrixRow {
  readonly name: string;
  readonly property: string;
  /** Absent if it fails on no target of this run. */
  readonly finding: ReportFinding | undefined;
  /** One for each target, in the order of `releasesOf`. */
  readonly cells: readonly Cell[];
}

/** Each defect against each target. A cell says "passes" only where that very case was run and met every clause. */
export function matrixOf(report: Report): MatrixRow[] {
  const targets = releasesOf(report).flatMap((release) => release.targets);
  const replayed = report.replayed ?? report.fixed.map((entry) => ({ ...entry, outcome: 'passes' as const }));
  const seeds = new Set([...report.findings, ...replayed].map(({ seed }) => seed));
  const rows = [...seeds].map((seed): MatrixRow => {
    const findings = report.findings.filter((finding) => finding.seed === seed).sort(byUrgency);
    const entries = replayed.filter((entry) => entry.seed === seed);
    const cellOf = ({ id }: Target): Cell => {
      const failing = findings.find((finding) => finding.targets.includes(id));
      if (failing) return failing.status;
      const outcome = entries.find((entry) => entry.targets.includes(id))?.outcome;
      if (outcome) return outcome === 'skipped' ? 'not run' : outcome;
      return findings.some(({ holdsOn }) => holdsOn.includes(id)) ? 'passes' : 'not run';
    };
    const [finding] = findings;
    const name = finding ? nameOf(finding) : (entries[0]!.defect ?? seed);
    return { name, property: (finding ?? entries[0]!).property, finding, cells: targets.map(cellOf) };
  });
  const byFinding = ({ finding: left }: MatrixRow, { finding: right }: MatrixRow) =>
    left && right ? byUrgency(left, right) : Number(!left) - Number(!right);
  return rows.sort((left, right) => byFinding(left, right) || (left.name < right.name ? -1 : 1));
}

/** The targets, with the widths of one build together. */
export function releasesOf({ targets }: Report): { name: string; targets: Target[] }[] {
  const nameOfRelease = ({ id, width }: Target) => id.replace(`/${width}`, '');
  return [...new Set(targets.map(nameOfRelease))].map((name) => ({
    name,
    targets: targets.filter((target) => nameOfRelease(target) === name),
  }));
}

export function nameOf({ defect, seed }: ReportFinding): string {
  return defect?.name ?? seed;
}
