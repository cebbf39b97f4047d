import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { triggers } from '../../replays/triggers/index.ts';
import { loadKnownDefects } from '../../src/known/defects.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';

/** What a reproduction exits with when it could not get as far as the defect. */
const SET_UP_FAILED = 77;

const defects = loadKnownDefects(catalogue);
const names = defects.map(({ record }) => record.name).sort();

test('each known defect has one record, its triggers and a C reproduction', () => {
  expect(defects.map(({ file }) => basename(file, '.json')).sort()).toEqual(names);
  expect(Object.keys(triggers).sort()).toEqual(names);
  expect(
    readdirSync(packagePath('native', 'reproductions'))
      .map((file) => basename(file, '.c'))
      .sort(),
  ).toEqual(names);
  expect(new Set(defects.map(({ data }) => data.seed)).size).toBe(names.length);
});

describe.for(defects.map(({ record }) => record))('$name in plain C', ({ name, releases, width, build }) => {
  test(`fails on ${releases.failing[0]}`, async (context) => {
    expect([0, SET_UP_FAILED]).not.toContain(await reproduce(context, name, releases.failing[0], width, build));
  });

  if (releases.fixedIn) {
    test(`passes on ${releases.fixedIn}`, async (context) => {
      expect(await reproduce(context, name, releases.fixedIn, width, build)).toBe(0);
    });
  }
});

function specOf(version, build) {
  if (build === 'suffixed') return 'default';
  return version === '7.0.3' && build !== 'conda' ? 'debian' : `conda:${version}`;
}

async function reproduce(context, name, version, width, build) {
  const spec = specOf(version, build);
  const compiler = optionalTool(context, 'cc');
  optionalTool(context, spec.startsWith('conda:') ? 'conda client' : 'apt');
  const { path, header, preload, layers } = (await obtain(spec)).libraries.at(width === 64 ? -1 : 0);
  const program = join(scratchFolder(), name);
  const source = packagePath('native', 'reproductions', `${name}.c`);
  const metis = readFileSync(source, 'utf8').includes('METIS_') ? [layers.metis5] : [];
  const libraries = [...metis, path, ...preload.filter((file) => file.startsWith('/')), '-lm', '-ldl', '-pthread'];
  await execa(compiler, [
    '-Wall',
    '-Werror',
    '-I',
    dirname(header),
    source,
    '-o',
    program,
    '-Wl,--no-as-needed',
    ...libraries,
  ]);
  const env = {
    LD_LIBRARY_PATH: dirname(path),
    SCOTCH_PTHREAD_NUMBER: '1',
    MALLOC_PERTURB_: '170',
    GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
  };
  const { exitCode, signal, stderr } = await execa(program, { env, cwd: dirname(program), reject: false });
  expect(exitCode, stderr).not.toBe(127);
  return signal ?? exitCode;
}
