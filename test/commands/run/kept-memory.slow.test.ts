import { expect, test } from 'vitest';
import { cliReport } from '../../helpers/cli.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

const TAKE_ALL = `
  if (v.vertices >= 5) {
    // Poisoning half a gigabyte in each case would be slow.
    while (mmap(NULL, 1 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED) continue;
    for (size_t bytes = 1 << 20; bytes >= 16; bytes /= 2)
      for (void *volatile lost = &bytes; lost;) lost = malloc(bytes);
    return 1;
  }`;

test("a routine that takes all of a worker's allowance, fails and keeps it is a finding, and no shortage", async (context) => {
  const { exitCode, report } = await cliReport(
    coloring(
      await planted(context, `#include <sys/mman.h>\n${afterColoring(TAKE_ALL)}`),
      '--seed',
      '1',
      '--timeout',
      '10s',
      '--fail-fast',
    ),
  );
  expect(exitCode).toBe(1);
  expect(notKnown(report)).toMatchObject([
    { routine: 'SCOTCH_graphColor', clause: 'succeeds', shrunk: true, size: { vertices: 5, edges: 0 } },
  ]);
});
