import { readFileSync } from 'node:fs';
import { replay } from '../../src/commands/replay.ts';
import type { DefectRecord } from '../../src/model/defect.ts';
import type { Report } from '../../src/model/report.ts';
import suite from '../../src/suite.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { reproductionOf } from '../support/reproductions.ts';
import { compileAndRun, POISONED, SET_UP_FAILED } from '../support/run-c.ts';
import { inScratch } from '../support/scratch.ts';

export interface Seen {
  readonly verdict: 'fails' | 'passes' | 'unknown';
  readonly detail?: string | undefined;
}

/** One way to see whether a target has a defect. */
export type Check = (record: DefectRecord, spec: string) => Promise<Seen>;

export const CHECKS: Readonly<Record<string, Check>> = { replay: byReplay, program: byProgram };

async function byReplay({ name }: DefectRecord, spec: string): Promise<Seen> {
  const report = await inScratch((store) => replay(name, { targets: [spec], store, jobs: 1 }, { suite }));
  const replayed = report.replayed ?? [];
  const behind = [...new Set(replayed.flatMap(({ explainedBy = [] }) => explainedBy.map((other) => other.name)))];
  const detail = behind.length > 0 ? `${behind.join(' and ')} stands behind it` : undefined;
  if (report.findings.some(({ defect }) => defect?.name === name)) return failureIn(report);
  if (replayed.some(({ bearing }) => bearing === 'same' || (bearing === 'hidden' && detail)))
    return { verdict: 'fails', detail };
  if (replayed.some(({ bearing }) => bearing === 'beside') && !detail) return failureIn(report);
  if (report.findings.length > 0 && !detail) return failureIn(report);
  // A replay takes any pass of an erratic defect for luck. Here the same build must fail without the mend.
  if (replayed.some(({ byLuck }) => byLuck)) return { verdict: 'passes' };
  // A case may fit one width only.
  const tried = report.results.filter(({ executed }) => executed > 0);
  const skipped = (tried.length > 0 ? tried : report.results).find(({ status }) => status === 'skipped');
  return skipped ? { verdict: 'unknown', detail: skipped.reason } : { verdict: 'passes', detail };
}

function failureIn({ findings: [finding] }: Report): Seen {
  return { verdict: 'fails', detail: finding && `${finding.routine}: ${finding.observed}` };
}

async function byProgram(record: DefectRecord, spec: string): Promise<Seen> {
  const source = readFileSync(packagePath('native', 'reproductions', reproductionOf(record)), 'utf8');
  for (const width of record.width ? [record.width] : [32, 64]) {
    const { status, stderr } = await inScratch((folder) =>
      compileAndRun(source, spec, folder, { width, env: POISONED }),
    );
    if (status === 0) continue;
    const said = /(SUMMARY|runtime error).*/.exec(stderr)?.[0] ?? stderr.trim().split('\n')[0];
    return { verdict: status === SET_UP_FAILED ? 'unknown' : 'fails', detail: `${width}-bit, ${status}: ${said}` };
  }
  return { verdict: 'passes' };
}
