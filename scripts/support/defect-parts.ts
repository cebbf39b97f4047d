import { existsSync, readFileSync } from 'node:fs';
import type { DefectRecord } from '../../src/model/defect.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { mendNames } from '../../src/targets/mends/format.ts';
import { reproductionOf } from './reproductions.ts';

type Named = Pick<DefectRecord, 'name' | 'binding'>;

const INDEX = 'replays/known/index.ts';

/** The files of a known defect, from the root of the package. */
export function partsOf(record: Named) {
  return {
    record: `replays/known/${record.name}.json`,
    triggers: `replays/known/${record.name}.ts`,
    reproduction: `native/reproductions/${reproductionOf(record)}`,
    mend: mendNames().includes(record.name) ? `native/mends/${record.name}.json` : undefined,
  };
}

/** What is left to do before a defect that has a record is complete, one sentence for each missing part. */
export function missingParts(record: Named): string[] {
  const { triggers, reproduction } = partsOf(record);
  const indexLine = `export { default as '${record.name}' } from './${record.name}.ts';`;
  const missing: string[] = [];
  if (!existsSync(packagePath(triggers))) missing.push(`Write ${triggers}, whose default export lists its triggers.`);
  if (!readFileSync(packagePath(INDEX), 'utf8').includes(indexLine)) missing.push(`Add to ${INDEX}: ${indexLine}`);
  if (!existsSync(packagePath(reproduction))) missing.push(`Write ${reproduction}, which exits 0 on a sound build.`);
  return missing;
}
