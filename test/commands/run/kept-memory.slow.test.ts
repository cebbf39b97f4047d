import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliReport, scratchFolder } from '../../helpers/cli.ts';
import { afterColoring, notKnown, planted } from './fixtures/planted.ts';

const TAKES_ALL = `#include <sys/mman.h>
${afterColoring(`
  if (v.vertices >= 5) {
    // Poisoning half a gigabyte in each case would be slow.
    for (int taken = 0; mmap(NULL, 1 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED; taken++)
      // A process that has no limit must not exhaust the machine.
      if (taken == 4096) return 1;
    for (size_t bytes = 1 << 20; bytes >= 16; bytes /= 2)
      for (void *volatile lost = &bytes; lost;) lost = malloc(bytes);
    return 1;
  }`)}`;

/** A call that fails harmlessly comes first, and must not use up what Node is given after a failure. */
const AFTER_REFUSAL = `
  import { buildGraph, call, defineProperty, graphInput } from 'scotch-check';
  export default defineProperty({
    id: 'mine/after-refusal',
    summary: 'Colors a graph after a bad strategy string.',
    routine: 'graphColor',
    inputs: { graph: graphInput() },
    calls: ({ graph }) => [
      call('stratInit'),
      call('stratGraphMap', { source: '?{' }, { result: 'status' }),
      ...buildGraph(graph),
      call('graphColor', { flags: 0 }),
    ],
    clauses: {},
  });`;

test.for(['coloring/valid', 'mine/after-refusal'])(
  "in %s, a routine that takes a worker's whole allowance, fails and keeps it is shown as failing",
  async (id, context) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'mine.mjs'), AFTER_REFUSAL);
    const target = ['--target', await planted(context, TAKES_ALL), '--properties', 'mine.mjs'];
    const search = ['--only', id, '--runs', '50', '--max-vertices', '12', '--seed', '1', '--fail-fast'];
    const { exitCode, report } = await cliReport([...target, ...search], cwd);
    expect(exitCode).toBe(1);
    expect(notKnown(report)).toMatchObject([
      { routine: 'SCOTCH_graphColor', clause: 'succeeds', shrunk: true, size: { vertices: 5, edges: 0 } },
    ]);
  },
);

test('asking whether a failed routine kept its memory does not hide a second free of what it freed', async () => {
  const { report } = await cliReport(['replay', 'mesh-load-failure-freed-twice']);
  expect(report.findings).toMatchObject([{ symptom: 'crash', targets: ['7.0.3/32', '7.0.3/64'] }]);
});
