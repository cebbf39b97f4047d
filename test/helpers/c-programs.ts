import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { NEWEST_TARGET, SANITIZED_TARGET } from '../../scripts/support/releases.ts';
import { compileAndRun } from '../../scripts/support/run-c.ts';
import { prebuiltSpecOf } from '../../src/targets/prebuilt-releases.ts';
import { scratchFolder } from './cli.ts';
import { optionalTool } from './optional-tool.ts';
import { releaseOf } from './releases.ts';

export { SET_UP_FAILED } from '../../scripts/support/run-c.ts';

/** A target whose release is one of these, if one can be had. The distribution's own comes first. */
export async function specAmong(releases: readonly string[], build?: string, width?: number) {
  if (build === 'sanitized') return releases.includes(await releaseOf('default')) ? SANITIZED_TARGET : undefined;
  const own = build === 'suffixed' ? 'default' : 'debian';
  if (build !== 'conda' && releases.includes(await releaseOf(own))) return own;
  const prebuilt = releases.flatMap((release) => prebuiltSpecOf(release) ?? []);
  // pyscotch's wheel has no header, so the next release stands in for it.
  const specs = prebuilt.map((spec) => (spec.startsWith('pypi:') ? NEWEST_TARGET : spec));
  if (build === 'suffixed') return undefined;
  // The older builds of conda-forge have 32 bits only.
  return width === 64 ? specs.at(-1) : (specs.find((spec) => !spec.startsWith('conda:6')) ?? specs[0]);
}

/** Compiles a program against one width of a target, runs it, and gives its exit status or its signal. */
export async function runC(context, source: string, spec: string, options = {}) {
  optionalTool(context, 'cc');
  if (spec === 'mpi:debian') optionalTool(context, 'mpicc');
  optionalTool(context, { conda: 'conda client', pypi: 'python3' }[spec.replace(/^mpi:/, '').split(':')[0]] ?? 'apt');
  const ended = await compileAndRun(source, spec, scratchFolder(), options);
  expect(ended.status, ended.stderr).not.toBe(127);
  return ended;
}

/** Saves an emitted program, and gives the last line of its first comment to a shell, as a person would. */
export async function runAsPasted(source: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'case.c'), source);
  const command = source.slice(0, source.indexOf('\n*/')).split('\n').at(-1)!;
  const { exitCode, signal, stderr } = await execa('bash', ['-c', command], { cwd, stdin: 'ignore', reject: false });
  return { status: signal ?? exitCode, stderr };
}
