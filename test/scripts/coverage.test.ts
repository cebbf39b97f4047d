import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { COUNTING, KEEPING_COUNTS } from '../../scripts/coverage/build.ts';
import { countingInto, mergeLines, readLines } from '../../scripts/coverage/lines.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

const LIBRARY = `int pick(int first) {
  if (first)
    return 1;
  return 2;
}
`;

/** As in a fork server, only a fork calls the library, and no process exits normally. */
const FORK_SERVER = `#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
int pick(int);
int main(void) {
  if (fork() == 0 && pick(1)) raise(SIGKILL);
  wait(0);
  _exit(0);
}
`;

test('the lines that a killed fork covered are kept, and no others', async (context) => {
  optionalTool(context, 'cc');
  const root = scratchFolder();
  const [cwd, counters, counts] = ['src/libscotch', 'counters', 'counts', 'lib'].map((folder) => {
    mkdirSync(join(root, folder), { recursive: true });
    return join(root, folder);
  });
  const files = { 'pick.c': LIBRARY, 'pick_f.c': 'void wrapper(void) {}\n', 'server.c': FORK_SERVER };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const gcc = (...args) => execa('gcc', args, { cwd });
  await gcc(...COUNTING, '-fPIC', '-c', 'pick.c', 'pick_f.c');
  await gcc(...KEEPING_COUNTS, 'pick.o', 'pick_f.o', '-o', '../../lib/libpick.so');
  await gcc('server.c', '-L../../lib', '-lpick', '-o', 'server');
  await gcc(packagePath('scripts', 'coverage', 'gather.c'), '-L../../lib', '-lpick', '-o', 'gather');

  const env = countingInto(root, counts);
  await execa(join(cwd, 'server'), { env: { ...env, COUNTERS_FOLDER: counters } });
  expect(readdirSync(counts)).toEqual([]);
  await execa(join(cwd, 'gather'), readdirSync(counters), { cwd: counters, env });
  const lines = await readLines(root, counts);
  expect(lines.map(({ file, number, isReached }) => `${file}:${number} ${isReached}`)).toEqual([
    'pick.c:1 true',
    'pick.c:2 true',
    'pick.c:3 true',
    'pick.c:4 false',
  ]);
});

test('a line of a template counts once, and is covered if any copy is', () => {
  const copy = (name, count) => ({
    files: [{ file: 'sort.c', lines: [{ line_number: 7, function_name: name, count }] }],
  });
  expect(mergeLines([copy('byLoad', 3), copy('byName', 0)])).toEqual([
    { file: 'sort.c', number: 7, functions: ['byLoad', 'byName'], isReached: true },
  ]);
});
