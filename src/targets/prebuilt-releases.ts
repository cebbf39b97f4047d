import { releases } from './common/settings.ts';
import { WHEELS } from './common/wheels.ts';

/** The spec of a release that is the same on every distribution, if it is known to come prebuilt. */
export function prebuiltSpecOf(release: string): string | undefined {
  if (releases().onCondaForge.includes(release)) return `conda:${release}`;
  const wheel = Object.entries(WHEELS).find(([, { scotch }]) => scotch === release);
  return wheel && `pypi:${wheel[0]}`;
}
