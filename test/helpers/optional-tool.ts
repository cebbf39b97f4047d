import type { TestContext } from 'vitest';
import { findApt, findCompiler, findCondaClient, findProgram } from '../../src/targets/common/programs.ts';

const FINDERS = {
  chromium: () => findProgram('chromium', 'google-chrome'),
  cargo: () => findProgram('cargo'),
  clang: () => findProgram('clang'),
  cmake: () => findProgram('cmake'),
  gfortran: () => findProgram('gfortran'),
  git: () => findProgram('git'),
  python3: () => findProgram('python3'),
  mpicc: () => findProgram('mpicc'),
  mpirun: () => findProgram('mpirun'),
  apt: findApt,
  cc: findCompiler,
  'conda client': findCondaClient,
};

/** The tool's path. Without it the test is skipped, except in CI, where a skip would hide lost coverage. */
export function optionalTool(context: Pick<TestContext, 'skip'>, tool: keyof typeof FINDERS): string {
  const path = FINDERS[tool]();
  if (path) return path;
  const reason = `${tool} is not installed`;
  if (process.env.CI) throw new Error(`${reason}, and CI must run every test.`);
  return context.skip(reason);
}
