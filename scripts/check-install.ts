// Installs the package outside the checkout, in each way that a user would, and does the main job with each copy.
// The tarball takes the last build, which tests may be using, and the git install takes the last commit.
import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import tmp from 'tmp';
import type { Report } from '../src/model/report.ts';
import { packagePath } from '../src/support/package-root.ts';

// What `npm run` exports would make the inner npm act on the checkout. Settings such as the registry stay.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package_|command|lifecycle_|config_local_prefix)/.test(name)),
);
const scratch = tmp.dirSync({ prefix: 'scotch-check-install', unsafeCleanup: true });
const inFolder = (cwd: string) => execa({ cwd, env, extendEnv: false });
const QUIET = ['--no-audit', '--no-fund', '--prefer-offline'];

try {
  const tarball = await pack();
  const commit = (await inFolder(packagePath())`git rev-parse HEAD`).stdout;
  await checkProject('tarball', tarball);
  await checkProject('git', `git+${pathToFileURL(packagePath())}#${commit}`);
  await checkGlobal(tarball);
} finally {
  scratch.removeCallback();
}

async function pack(): Promise<string> {
  const { stdout } = await inFolder(
    packagePath(),
  )`npm pack --silent --ignore-scripts --pack-destination ${scratch.name}`;
  return join(scratch.name, stdout.trim().split('\n').at(-1)!);
}

async function checkProject(name: string, source: string): Promise<void> {
  const folder = newFolder(name);
  writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}\n');
  await inFolder(folder)`npm install ${QUIET} ${name === 'git' ? ['--allow-git=all'] : []} ${source}`;
  await checkCommand(folder, join(folder, 'node_modules', '.bin', 'scotch-check'));
  await checkLibrary(folder);
  console.log(`ok  installed from ${name}`);
}

async function checkGlobal(source: string): Promise<void> {
  const folder = newFolder('global');
  await inFolder(folder)`npm install --global --prefix ${folder} ${QUIET} ${source}`;
  await checkCommand(folder, join(folder, 'bin', 'scotch-check'));
  console.log('ok  installed globally');
}

/** No release has fixed the variance in the statistics, so the distribution's Scotch has that defect. */
async function checkCommand(folder: string, bin: string): Promise<void> {
  const { stdout } = await inFolder(folder)`${bin} --only graph/statistics --runs 100 --json report.json`;
  const { findings } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')) as Report;
  const variance = findings.find(({ defect }) => defect?.name === 'stat-variance');
  assert.deepEqual(variance?.size, { vertices: 2, edges: 0 });
  const command = new RegExp(`^ +replay +(.* ${variance.seed}.*)$`, 'm').exec(stdout)![1]!;
  const replayed = await inFolder(folder)({ reject: false })`sh -c ${command}`;
  assert.match(replayed.stdout, /^Reproduces on/m, replayed.stderr);
  assert.equal(replayed.exitCode, 1);
}

async function checkLibrary(folder: string): Promise<void> {
  copyFileSync(packagePath('test', 'package', 'fixtures', 'consumer.ts'), join(folder, 'consumer.ts'));
  const tsc = packagePath('node_modules', '.bin', 'tsc');
  await inFolder(folder)`${tsc} --strict --module nodenext --target es2023 consumer.ts`;
  await inFolder(folder)`${process.execPath} consumer.js`;
}

function newFolder(name: string): string {
  const folder = join(scratch.name, name);
  mkdirSync(folder);
  return folder;
}
