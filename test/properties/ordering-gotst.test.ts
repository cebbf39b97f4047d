import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { checkPermutation } from '../../properties/checks/arrays.ts';
import { grfText } from '../../src/inputs/graph/files/write.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { PATH } from '../helpers/orderings.ts';
import { scotchProgram } from '../helpers/scotch-programs.ts';

// Ranks stay in range, since gotst uses them as indices before it checks them. The first vertex keeps a rank to itself,
// so that a cell of zeros cannot be mistaken for it.
const CASES = [0, 1].flatMap((base) =>
  [
    [0, 1, 2],
    [2, 0, 1],
    [0, 1, 1],
    [0, 2, 2],
  ].map((ranks) => ({ base, ranks: ranks.map((rank) => rank + base) })),
);

test.for(CASES)('gotst and our checker agree on the ranks $ranks in base $base', async ({ base, ranks }, context) => {
  const gotst = await scotchProgram(context, 'gotst');
  const graphFile = join(scratchFolder(), 'path.grf');
  writeFileSync(graphFile, grfText({ ...PATH, base }));
  const input = `3\n${ranks.map((rank, vertex) => `${vertex + base} ${rank}\n`).join('')}`;
  // A rank that no vertex has leaves a cell of fresh heap, which gotst follows. Zeros keep it from crashing.
  const env = { MALLOC_PERTURB_: '255', GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0' };
  const { exitCode, stderr } = await execa(gotst, [graphFile, '-'], { input, env, reject: false });
  const isPermutation = checkPermutation('ranks', ranks, base) === undefined;
  expect(exitCode === 0, stderr).toBe(isPermutation);
  expect(stderr.includes('orderCheck')).toBe(!isPermutation);
});
