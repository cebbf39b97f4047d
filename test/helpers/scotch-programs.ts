import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { TestContext } from 'vitest';
import { releases } from '../../src/targets/common/settings.ts';
import { hasCondaRelease, obtainConda } from '../../src/targets/packages/conda.ts';
import { optionalTool } from './optional-tool.ts';

/** The path of one of Scotch's own programs, from conda-forge's 32-bit build. It runs without further set-up. */
export async function scotchProgram(
  context: Pick<TestContext, 'skip'>,
  name: 'gtst' | 'gmtst' | 'gotst',
): Promise<string> {
  const version = releases().condaFallback;
  if (!hasCondaRelease(version)) optionalTool(context, 'conda client');
  const [library] = await obtainConda(version, {});
  const program = join(dirname(library!.path), '../bin', name);
  if (!existsSync(program)) throw new Error(`conda-forge's Scotch ${version} came without ${name}.`);
  return program;
}
