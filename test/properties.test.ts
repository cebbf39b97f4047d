import { test } from 'vitest';
import { catalogue } from '../properties/index.ts';
import { assertProperty } from '../src/index.ts';
import { packagePath } from '../src/support/package-root.ts';

// The properties themselves, on SCOTCH_CHECK_TARGET or the default pair. A fixed seed keeps a commit's verdict stable.
const seed = Number(process.env.SCOTCH_CHECK_SEED ?? 1);

test.for(catalogue)('$id', async (property, { signal }) => {
  const { findings, fixed, warnings, notes } = await assertProperty(property, {
    seed,
    store: packagePath('replays'),
    signal,
  });
  const remarks = [
    ...findings.map(
      ({ status, defect, seed: token, targets }) => `${status}: ${defect?.name ?? token} on ${targets.join(', ')}`,
    ),
    ...fixed.map(({ defect, seed: token }) => `fixed: ${defect ?? token}`),
    ...notes,
    ...warnings,
  ];
  if (remarks.length > 0) console.log(remarks.join('\n'));
});
