import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { obtain } from '../../src/targets/obtain.ts';
import { scratchFolder } from './cli.ts';
import { optionalTool } from './optional-tool.ts';

/** What a C program exits with when it could not get as far as the defect. */
export const SET_UP_FAILED = 77;

/** The target that stands for a release. */
export function specOf(version, build) {
  if (build === 'suffixed') return 'default';
  return version === '7.0.3' && build !== 'conda' ? 'debian' : `conda:${version}`;
}

/** Compiles a program against one width of a target, runs it, and gives its exit status or its signal. */
export async function runC(context, source: string, spec: string, { width = 32, env = {} } = {}) {
  const compiler = optionalTool(context, 'cc');
  optionalTool(context, spec.startsWith('conda:') ? 'conda client' : 'apt');
  const { libraries } = await obtain(spec);
  const { path, header, preload, layers = {} } = libraries.at(width === 64 ? -1 : 0);
  const program = join(scratchFolder(), 'case');
  writeFileSync(`${program}.c`, source);
  const metis = source.includes('METIS_') ? [source.includes('-lscotchmetisv3') ? layers.metis3 : layers.metis5] : [];
  const linked = [...metis, path, ...preload.filter((file) => file.startsWith('/')), '-lm', '-ldl', '-pthread'];
  const flags = ['-Wall', '-Werror', '-I', dirname(header), '-Wl,--no-as-needed'];
  await execa(compiler, [...flags, `${program}.c`, '-o', program, ...linked]);
  const other = libraries.at(width === 64 ? 0 : -1).path;
  const { exitCode, signal, stderr } = await execa(program, source.includes('otherPath') ? [other] : [], {
    env: { LD_LIBRARY_PATH: dirname(path), ...env },
    cwd: dirname(program),
    reject: false,
  });
  expect(exitCode, stderr).not.toBe(127);
  return { status: signal ?? exitCode, stderr };
}
