import { expect } from 'vitest';
import { NEWEST_TARGET } from '../../scripts/support/releases.ts';
import { compileAndRun } from '../../scripts/support/run-c.ts';
import { wheelSpecOf } from '../../src/targets/wheels.ts';
import { scratchFolder } from './cli.ts';
import { optionalTool } from './optional-tool.ts';

export { SET_UP_FAILED } from '../../scripts/support/run-c.ts';

/** The target that stands for a release. */
export function specOf(version, build) {
  if (build === 'suffixed') return 'default';
  // pyscotch's wheel has no header, so the next release stands in for it.
  if (wheelSpecOf(version)) return NEWEST_TARGET;
  return version === '7.0.3' && build !== 'conda' ? 'debian' : `conda:${version}`;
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
