import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, type TestContext, test } from 'vitest';
import { dependenciesOf } from '../../src/targets/source/dependencies.ts';
import { checkOut } from '../../src/targets/source/git.ts';
import { type GitOrigin, parseOrigin } from '../../src/targets/source/origin.ts';
import { digestOf, takeSnapshot } from '../../src/targets/source/snapshot.ts';
import { unpack } from '../../src/targets/source/tarball.ts';
import { parseSpec } from '../../src/targets/spec.ts';
import { sanitizedSpecOf } from '../../src/targets/spec-source.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { emptyCache, setEnvironment, temporaryFolder, write } from './fixtures/sandbox.ts';

function smallTree(): string {
  const root = join(temporaryFolder(), 'scotch');
  write(join(root, 'src/Makefile'), 'VERSION = 7\r\nRELEASE\t= 1\r\nPATCHLEVEL = 12\r\n');
  const files = {
    Makefile: 'scotch:\nsizes$(EXE): sizes.c\nmade.h\t:\t\\\r\n\tsizes$(EXE)\n',
    'a.h': '',
    'a.c': '#include "part.c"',
    'b.c': '# include <made.h>',
    'part.c': '#include "a.h"',
    'sizes.c': '',
  };
  for (const [name, text] of Object.entries(files)) write(join(root, 'src/libscotch', name), text);
  return root;
}

function repository(context: TestContext) {
  const program = optionalTool(context, 'git');
  const root = smallTree();
  const git = (...args: string[]) =>
    execaSync(program, ['-c', 'user.name=a', '-c', 'user.email=a@example.org', ...args], { cwd: root }).stdout;
  git('init', '--initial-branch=main');
  git('add', '.');
  git('commit', '-m', 'first');
  git('tag', '-a', 'v1', '-m', 'v1');
  return { root, git };
}

const digest = (root: string) => digestOf(takeSnapshot(root));
const digestAt = async (where: string) => digest((await checkOut(parseOrigin(where) as GitOrigin, where, {})).folder);

test('what an earlier build left is not part of a tree', () => {
  const root = smallTree();
  const before = digest(root);
  for (const name of ['../Makefile.inc', 'a.o', 'libscotch.so', 'scotch.h', 'parser_yy.c', 'GNUmakefile', 'a.c~'])
    write(join(root, 'src/libscotch', name), 'stale');
  expect(digest(join(root, 'src'))).toBe(before);
  expect(takeSnapshot(root).version).toBe('7.1.12');
});

test.for([
  ['b.c', ['b.o']],
  ['a.h', ['a.o', 'part.o']],
  ['part.c', ['a.o', 'part.o']],
  ['sizes.c', ['b.o', 'made.h', 'sizes', 'sizes.o']],
  ['Makefile', ['a.o', 'b.o', 'made.h', 'part.o', 'scotch', 'sizes', 'sizes.o']],
] as const)('a change to %s is a new tree, in which only %s must be made again', ([name, remade]) => {
  const root = smallTree();
  const before = takeSnapshot(root);
  write(join(root, 'src/libscotch', name), `${before.files.get(`libscotch/${name}`)}\n`);
  expect(digest(root)).not.toBe(digestOf(before));
  const [old, changed] = [dependenciesOf(before), dependenciesOf(takeSnapshot(root))];
  expect(old.products.filter((one) => old.digestOf([one]) !== changed.digestOf([one])).sort()).toEqual(remade);
});

test('a file that includes a computed name depends on every file', () => {
  const root = smallTree();
  write(join(root, 'src/libscotch/b.c'), '#include CHOSEN');
  const before = dependenciesOf(takeSnapshot(root)).digestOf(['b.o']);
  write(join(root, 'src/libscotch/a.h'), 'changed');
  expect(dependenciesOf(takeSnapshot(root)).digestOf(['b.o'])).not.toBe(before);
});

test('a tarball gives the tree that it was made from, and anything else is refused', async () => {
  emptyCache();
  const root = smallTree();
  const tarball = join(temporaryFolder(), 'a:b.tar.gz');
  execaSync('tar', ['-czf', tarball, '-C', join(root, '..'), 'scotch']);
  expect(digest(await unpack(tarball, {}))).toBe(digest(root));
  await expect(unpack(write(tarball, 'not an archive'), {})).rejects.toThrow('Give a whole tar archive');
  expect(() => takeSnapshot(temporaryFolder())).toThrow('is not a Scotch source tree');
});

test('a tag, a branch and a commit give their trees, and a branch is followed', async (context) => {
  emptyCache();
  const { root, git } = repository(context);
  const first = digest(root);
  const commit = git('rev-parse', 'HEAD');
  expect(await digestAt(`file://${root}#main`)).toBe(first);
  write(join(root, 'src/libscotch/a.c'), 'changed');
  git('commit', '-am', 'second');
  expect(await digestAt(`file://${root}#main`)).toBe(digest(root));
  for (const ref of ['v1', commit, commit.slice(0, 8)]) expect(await digestAt(`file://${root}#${ref}`)).toBe(first);
  await expect(digestAt(`file://${root}#v2`)).rejects.toThrow('has no tag, branch or commit v2');

  const head = git('rev-parse', 'HEAD');
  setEnvironment('GIT_DIR', join(root, '.git'));
  expect(await digestAt(`${root}#HEAD~1`)).toBe(first);
  expect([git('rev-parse', 'HEAD'), git('status', '--porcelain')]).toEqual([head, '']);

  renameSync(root, `${root} moved`);
  expect(await digestAt(`file://${root}#${commit}`)).toBe(first);
  await expect(digestAt(`file://${root}#v1`)).rejects.toThrow('Check the address');
});

test('nothing that git could take for an option or a command is accepted', () => {
  const root = smallTree();
  const mark = join(temporaryFolder(), 'ran');
  const places = [`--upload-pack=touch ${mark}`, `ext::touch ${mark}`, 'ssh://-oProxyCommand=true/x', 'a@b:-x', ''];
  for (const place of places) expect(() => parseOrigin(`${place}#v1`)).toThrow('is not a file, a folder or a git URL');
  for (const ref of ['--upload-pack=true', 'a:b', '+a', 'a b', 'v*', 'a..b'])
    expect(() => parseOrigin(`${root}#${ref}`)).toThrow('is not a tag, a branch or a commit');
  expect(() => parseOrigin(`file://${root}`)).toThrow('names no revision');
  expect(existsSync(mark)).toBe(false);
});

test('only what is built here can be sanitized', () => {
  expect(parseSpec('sanitize:default')).toEqual({ kind: 'default', sanitize: true });
  expect(() => parseSpec('sanitize:debian')).toThrow('cannot be built with sanitizers');
});

test.for([
  ['source:.', 'sanitize:source:.'],
  ['mended:source:.', 'sanitize:mended:source:.'],
  ['mpi:source:.', 'mpi:sanitize:source:.'],
  ['sanitize:mpi:mended:source:.', 'sanitize:mpi:mended:source:.'],
  ['debian', undefined],
  ['mpi:conda:7.0.11:mpich', undefined],
  ['binding:pyscotch', undefined],
])('the sanitizer build of %s is %s', ([spec, sanitized]) => {
  expect(sanitizedSpecOf(spec!)).toBe(sanitized);
});

test('only what is built here can be mended, and prefixes come in any order', () => {
  expect(parseSpec('mended:sanitize:default')).toEqual({ kind: 'default', sanitize: true, mended: true });
  expect(parseSpec('sanitize:mpi:mended:default')).toEqual({ kind: 'mpi', spec: 'sanitize:mended:default' });
  expect(() => parseSpec('mended:debian')).toThrow('cannot be mended');
});
