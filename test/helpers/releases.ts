import { readFileSync } from 'node:fs';
import { TestRunner } from 'vitest';
import { parseHeader } from '../../properties/abi/parse-header.ts';
import { compareVersions } from '../../src/support/versions.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { FAULTY } from '../store/replay-files.ts';
import { optionalTool } from './optional-tool.ts';

const releases = new Map();

/** The release behind a spec, for those that depend on the distribution. */
export async function releaseOf(spec: string): Promise<string> {
  if (!releases.has(spec)) {
    const { header } = (await obtain(spec)).libraries[0];
    releases.set(spec, parseHeader(readFileSync(header, 'latin1')).version);
  }
  return releases.get(spec);
}

/**
 * Most tests of the harness need a Scotch that has the coloring defect and repeats itself after a reset.
 * That is `spec` where the distribution's release is such a one, and otherwise one from conda-forge.
 */
export async function withColoringDefect(spec: string): Promise<string> {
  const release = await releaseOf(spec);
  if (compareVersions(release, '7.0.0') >= 0 && compareVersions(release, '7.0.11') < 0) return spec;
  optionalTool(TestRunner.getCurrentTest().context, 'conda client');
  return FAULTY;
}
