import { listReleases } from '../../../src/targets/feed.ts';

/** A short night on the conda feed, as if 7.0.11, which fixes the coloring defect, were its last release. */
export async function condaNight(...options: string[]): Promise<string[]> {
  const offered = (await listReleases('conda', false)).releases.map(({ name }) => name);
  const skips = offered.slice(offered.indexOf('7.0.11') + 1).flatMap((name) => ['--skip', name]);
  return ['nightly', '--from', 'conda', '--only', 'coloring/valid', '--runs', '20', ...skips, ...options];
}
