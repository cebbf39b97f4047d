import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { reachedBy } from '../../../scripts/coverage/reached.ts';
import { coverageOf } from '../../../src/engine/guided/coverage.ts';
import { readBlocks } from '../../../src/targets/coverage/blocks.ts';
import { compileProbes, probeFlags, probeObjectOf } from '../../../src/targets/coverage/probes.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { optionalTool } from '../../helpers/optional-tool.ts';

const LIBRARY = `int pick(int first, int second) {
  int sum = 0;
  for (int at = 0; at < 3; at++) {
    if (first == 7)
      break;
    sum += at;
  }
  if (first > 0)
    if (second == 5)
      sum = 100;
  return sum;
}
`;

/** As in a fork server, only a fork calls the library, and no process exits normally. */
const FORK_SERVER = `#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
int pick(int, int);
int main(void) {
  if (fork() == 0 && pick(1, 2)) raise(SIGKILL);
  wait(0);
  _exit(0);
}
`;

test.for(['cc', 'clang'] as const)(
  'with %s, the lines that a killed fork ran are kept, and no others',
  async (name, context) => {
    const compiler = optionalTool(context, name);
    const cwd = join(scratchFolder(), 'src/libscotch');
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'pick.c'), LIBRARY);
    writeFileSync(join(cwd, 'server.c'), FORK_SERVER);
    const tools = { scratch: cwd, signal: new AbortController().signal };
    await compileProbes(tools, cwd);
    await execa(
      compiler,
      [...probeFlags(compiler), '-fPIC', '-shared', 'pick.c', probeObjectOf('scotch'), '-o', 'libscotch.so'],
      { cwd },
    );
    await execa(compiler, ['server.c', '-L.', '-lscotch', `-Wl,-rpath,${cwd}`, '-o', 'server'], { cwd });

    const blocks = await readBlocks(tools, cwd);
    const reached = await reachedBy(blocks, (env) => execa(join(cwd, 'server'), { env }));
    const lines = [3, 5, 6, 9, 10, 11].map((line) => ({ file: 'libscotch/pick.c', line, function: 'pick' }));
    const { changed } = coverageOf(blocks, reached, { since: 'before', lines });
    // One compiler gives the `break` a probe, and the other does not. Neither may say that it ran.
    expect([...changed.missed, ...changed.untraced].map(({ line }) => line).sort()).toEqual([10, 5]);
    expect(changed.missed).toContainEqual(lines[4]);

    const [choices] = blocks.filter((one) => one.lines.includes(9) && one.choices.length > 0).map((one) => one.choices);
    expect(choices).toHaveLength(2);
    expect(choices).toContain(blocks.find((one) => one.lines.includes(10)).slot);
  },
);
