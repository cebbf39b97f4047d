import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue } from '../../properties/index.ts';
import { isStorable } from '../model/finding.ts';
import type { ReportFinding } from '../model/report.ts';
import { writeWhole } from '../support/write-file.ts';
import { replayText } from './write.ts';

/** Gives a new finding a replay in this store, as a run here would have. A file that is there is left as it is. */
export function keep(finding: ReportFinding, store: string, runSeed: number | string): ReportFinding {
  if (!isStorable(finding)) return finding;
  const file = join(store, `${finding.seed}.json`);
  const property = catalogue.find(({ id }) => id === finding.property);
  const stored = { ...finding, smallest: finding.shrunk ? finding.smallest : undefined };
  if (!existsSync(file))
    writeWhole(file, replayText(stored, property, typeof runSeed === 'number' ? runSeed : undefined));
  return { ...finding, file };
}
