import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../src/targets/cache/entry.ts';
import { entryName } from '../../src/targets/cache/location.ts';
import { tryTool } from '../../src/targets/common/run-tool.ts';
import type { ObtainOptions } from '../../src/targets/common/supply.ts';
import { countingInto, type Line, readLines } from './lines.ts';

export interface SuiteResult {
  readonly lines: readonly Line[];
  /** The tests in which a command failed. */
  readonly failing: readonly string[];
}

/** What `make check` covers on the counting build. It runs once for each build. */
export async function ownSuite(root: string, options: ObtainOptions): Promise<SuiteResult> {
  const folder = await cached(entryName('coverage-suite', root), options, async (workspace) => {
    workspace.onProgress("Running Scotch's own tests");
    const { scratch, output } = workspace;
    const env = { ...countingInto(root, scratch), MAKEFLAGS: '' };
    const make = ['sh', '-c', 'make --ignore-errors TMPDIR="$TMPDIR" check 2>&1'] as const;
    const outcome = await tryTool(workspace, make, { cwd: join(root, 'src/check'), env });
    if (outcome.kind === 'failed') throw new Error(outcome.lastOutput);
    writeFileSync(join(output, 'check.log'), outcome.stdout);
    const failing = [...outcome.stdout.matchAll(/: (check_\w+)\] .*\(ignored\)$/gm)].map((match) => match[1]!);
    const result: SuiteResult = { lines: await readLines(root, scratch), failing: [...new Set(failing)] };
    writeFileSync(join(output, 'result.json'), JSON.stringify(result));
    return [join(output, 'result.json')];
  });
  return JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));
}
