import { readFileSync } from 'node:fs';
import { orElse } from '../../src/support/machine-error.ts';
import { writeWhole } from '../../src/support/write-file.ts';

const underWay = new Map<string, Promise<unknown>>();

/** The result of `work`, which is done only if `file` does not hold it yet. */
export function kept<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const stored = orElse<{ result: Result } | undefined>(() => JSON.parse(readFileSync(file, 'utf8')), undefined);
  if (stored) return Promise.resolve(stored.result);
  const doWork = async () => {
    const result = await work();
    writeWhole(file, JSON.stringify({ result }));
    return result;
  };
  if (!underWay.has(file))
    underWay.set(
      file,
      doWork().finally(() => underWay.delete(file)),
    );
  return underWay.get(file) as Promise<Result>;
}
