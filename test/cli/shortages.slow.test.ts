import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { Launcher } from '../../src/subjects/mpi/launch.ts';
import { afterColoring, coloring, planted } from '../commands/run/fixtures/planted.ts';
import { BIN, cli, PLAIN_ENV, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { UNRULY } from '../subjects/binding/fixtures/adapters.ts';

const SEARCH = ['--only', 'coloring/valid', '--runs', '50'];

async function limited(limit: string, args: string[], cwd = scratchFolder()) {
  const command = ['-c', `ulimit ${limit}; exec "$@"`, 'bash', process.execPath, BIN, ...args];
  return { ...(await execa('bash', command, { cwd, env: PLAIN_ENV, reject: false })), cwd };
}

function expectRefusal({ exitCode, stderr, cwd }, words: RegExp) {
  expect(stderr).toMatch(words);
  expect(stderr).not.toMatch(/^\s+at |ldd|please report/m);
  expect(exitCode).toBe(2);
  expect(existsSync(join(cwd, 'replays'))).toBe(false);
}

/** A library to preload, which takes the place of some of the C library in every process of a run. */
async function preloaded(context, source: string) {
  const library = join(scratchFolder(), 'machine.so');
  const includes = ['dlfcn.h', 'errno.h', 'stdio.h', 'string.h', 'unistd.h'].flatMap((name) => ['-include', name]);
  await execa(
    optionalTool(context, 'cc'),
    ['-D_GNU_SOURCE', '-shared', '-fPIC', ...includes, '-xc', '-', '-o', library],
    {
      input: source,
    },
  );
  return { LD_PRELOAD: library };
}

test('too few open files', async () => {
  expectRefusal(await limited('-n 24', SEARCH), /open files[\s\S]*ulimit -n/);
});

test('no room for a temporary file', async () => {
  expectRefusal(await limited('-f 0', SEARCH), /allowed file size[\s\S]*ulimit -f/);
});

test.for([
  ['a full disk', 'exec "$@" > /dev/full', /no space left/],
  ['a file that takes only its first part', 'ulimit -f 1; exec "$@" > case.c', /file too large/],
])('output to %s', async ([, script, words]) => {
  const cwd = scratchFolder();
  const command = ['-c', script, 'bash', process.execPath, BIN, 'replay', 'color-same-round', '--emit', 'json'];
  expectRefusal({ ...(await execa('bash', command, { cwd, env: PLAIN_ENV, reject: false })), cwd }, words);
});

// Root has no limit on processes, and no user can be sure of a small disk, so the system's refusals are staged.
test('a full temporary folder', async (context) => {
  const env = await preloaded(
    context,
    ['pwrite', 'pwrite64']
      .map(
        (name) => `ssize_t ${name}(int file, const void *bytes, size_t size, off_t at) { errno = ENOSPC; return -1; }`,
      )
      .join('\n'),
  );
  expectRefusal(await cli(SEARCH, undefined, { ...env, UV_USE_IO_URING: '0' }), /is full[\s\S]*TMPDIR/);
});

test('an MPI job that the temporary folder has no room for is refused before it starts', async () => {
  const files = { library: { preload: [] }, preload: [], launcher: ['false'], env: {} };
  await expect(new Launcher().start(files, 2 ** 40)).rejects.toThrow(/an MPI job needs \d+ MiB[\s\S]*TMPDIR/);
});

test('no more processes', async (context) => {
  const env = await preloaded(context, 'pid_t fork(void) { errno = EAGAIN; return -1; }');
  expectRefusal(await cli(SEARCH, undefined, env), /processes or threads[\s\S]*ulimit -u/);
});

test('a thread that Scotch is refused is no finding', async (context) => {
  const target = await planted(context, afterColoring('SCOTCH_errorPrint("cannot launch thread (1)"); status = 1;'));
  expectRefusal(await cli(coloring(target)), /refused Scotch a thread[\s\S]*ulimit -u/);
});

test('a graph that is too large for the memory is refused from its header', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'large.grf'), '0\n3000000 30000000\n0 000\n');
  expectRefusal(await limited('-v 3000000', ['--graph', 'large.grf'], cwd), /3,000,000 vertices[\s\S]*ulimit -v/);
  const small = { NODE_OPTIONS: '--max-old-space-size=200' };
  expectRefusal(await cli(['--max-vertices', '1000000'], cwd, small), /max-old-space-size/);
});

test('a crash on a small graph is a finding under a limit that leaves it plenty', async (context) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'one.grf'), '0 1 0 0 000 0');
  const args = ['--graph', 'one.grf', '--only', 'coloring/valid', '--no-known'];
  const target = await planted(context, afterColoring('abort();'));
  expect((await limited('-v 4000000', [...args, '--target', target], cwd)).exitCode).toBe(1);
});

test.for([
  ['raise(SIGKILL);', /killed from outside, by SIGKILL/],
  ['raise(SIGXCPU);', /processor time[\s\S]*ulimit -t/],
])('a worker that the system ends is no crash of Scotch (%#)', async ([statement, words], context) => {
  expectRefusal(await cli(coloring(await planted(context, afterColoring(statement)))), words);
});

test.for([
  ['full', /disk space/],
  ['threadless', /refused Scotch a thread/],
  ['terminated', /killed from outside, by SIGTERM/],
])('an adapter that the machine fails is no finding: %s', async ([MANNER, words]) => {
  expectRefusal(await cli([...SEARCH, '--target', UNRULY], undefined, { MANNER }), words);
});

test.for(['--json', '--store'])('%s in a place where no folder can be made', async (option) => {
  expectRefusal(await cli([...SEARCH, option, '/proc/x/y/z.json']), /nothing can be created in \/proc/);
});

test('a cache in such a place', async () => {
  expectRefusal(await cli(SEARCH, undefined, { SCOTCH_CHECK_CACHE: '/proc/x/y' }), /SCOTCH_CHECK_CACHE/);
});

test('a shortage ends git bisect, and does not skip the commit', async () => {
  const { exitCode, stderr } = await limited('-f 0', ['replay', 'color-same-round', '--git-bisect']);
  expect(stderr).toContain('ulimit -f');
  expect(exitCode).toBe(128);
});

test('a library that ends the process while it loads says so', async (context) => {
  const target = await planted(context, '__attribute__((constructor)) static void start(void) { exit(0); }');
  expectRefusal(await cli(coloring(target)), /ends the process while it loads \(exited with status 0\)/);
});
