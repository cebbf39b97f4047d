import * as v from 'valibot';
import { defectRecord, isAbsentFromRelease } from '../../model/defect.ts';
import { orElse } from '../../support/machine-error.ts';
import { packagePath } from '../../support/package-root.ts';
import { readJson } from '../../support/read-json.ts';
import type { Snapshot } from '../common/snapshot.ts';
import { type Outcome, placeMends } from './apply.ts';
import { type Mend, mendNames, readMends } from './format.ts';

/** What becomes of those shipped mends, and of the ones that they need, on a source. */
export function outcomesOn(source: Snapshot, names: readonly string[] = mendNames()): Outcome[] {
  const mends = readMends(names);
  const needless = mends.filter((mend) => isNeedless(mend, source.version));
  const wanted = mends.filter((mend) => !needless.includes(mend));
  return [...placeMends(source, wanted, readMends()), ...needless.map((mend) => ({ mend, kind: 'needless' as const }))];
}

export function leftOutNotes(outcomes: readonly Outcome[]): string[] {
  return outcomes.flatMap((outcome) =>
    outcome.kind === 'left-out' ? `The mend of ${outcome.mend.name} is left out: ${outcome.reason}.` : [],
  );
}

function isNeedless({ name }: Mend, version: string): boolean {
  const read = () => readJson(packagePath('replays', 'known', `${name}.json`), Number.POSITIVE_INFINITY);
  const record = orElse(() => v.parse(v.object({ defect: defectRecord }), read()).defect, undefined);
  return record !== undefined && isAbsentFromRelease(record, version);
}
