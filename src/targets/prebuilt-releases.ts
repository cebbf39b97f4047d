import { releases } from './settings.ts';
import { wheelSpecOf } from './wheels.ts';

/** The spec of a release that is the same on every distribution, if it is known to come prebuilt. */
export function prebuiltSpecOf(release: string): string | undefined {
  return releases().onCondaForge.includes(release) ? `conda:${release}` : wheelSpecOf(release);
}
