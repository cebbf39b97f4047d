import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ReportFinding } from '../report/report.ts';
import { REPLAY_FORMAT } from '../store/schema.ts';
import { readableJson } from '../support/json.ts';
import { writeWhole } from '../support/write-file.ts';

/** Gives a new finding a replay in this store, as a run here would have. A file that is there is left as it is. */
export function keep(finding: ReportFinding, store: string, runSeed: number | string): ReportFinding {
  if (finding.status !== 'new' || finding.defect || finding.needsHistory) return finding;
  const { seed, property, routine, clause, symptom, expected, observed, targets, shrunk, smallest, distinctFrom } =
    finding;
  const file = join(store, `${seed}.json`);
  const about = { format: REPLAY_FORMAT, seed, property, routine, clause, symptom, expected, observed, targets };
  const origin = { runSeed: typeof runSeed === 'number' ? runSeed : undefined, shrunk, smallest, distinctFrom };
  if (!existsSync(file)) writeWhole(file, readableJson({ ...about, ...origin, case: finding.case }));
  return { ...finding, file };
}
