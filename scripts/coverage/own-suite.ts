import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coverageOf } from '../../src/engine/guided/coverage.ts';
import type { Coverage } from '../../src/model/coverage.ts';
import { cached } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { runTool } from '../../src/targets/common/run-tool.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { CHECK_GCC } from '../support/whole-build.ts';
import type { CountingBuild } from './build.ts';
import { reachedBy } from './reached.ts';

export interface SuiteResult extends Pick<Coverage, 'files'> {
  /** The tests in which a command failed. */
  readonly failing: readonly string[];
}

/** What `make check` covers on the counting build. It runs once for each build. */
export async function ownSuite({ root, blocks }: CountingBuild, options: ObtainOptions): Promise<SuiteResult> {
  const folder = await cached(entryName('coverage-suite', root), options, async (workspace) => {
    workspace.onProgress("Running Scotch's own tests");
    const make = ['sh', '-c', 'make --ignore-errors TMPDIR="$TMPDIR" check 2>&1'] as const;
    let log = '';
    const reached = await reachedBy(blocks, async (counting) => {
      const env = { ...counting, LD_LIBRARY_PATH: join(root, 'lib'), MAKEFLAGS: '' };
      log = await runTool(workspace, make, { cwd: join(root, 'src/check'), env, fix: CHECK_GCC });
    });
    const failing = [...log.matchAll(/: (check_\w+)\] .*\(ignored\)$/gm)].map((match) => match[1]!);
    const result: SuiteResult = { files: coverageOf(blocks, reached).files, failing: [...new Set(failing)] };
    writeFileSync(join(workspace.output, 'result.json'), JSON.stringify(result));
    return [join(workspace.output, 'result.json')];
  });
  return JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));
}
