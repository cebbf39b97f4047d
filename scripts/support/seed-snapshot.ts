import { catalogue } from '../../properties/index.ts';
import { DEFAULT_MAX_VERTICES } from '../../src/inputs/input.ts';
import { caseDraws, drawCase, type Source } from '../../src/property/cases.ts';
import type { Property } from '../../src/property/property.ts';
import { digest } from '../../src/support/digest.ts';
import { packagePath } from '../../src/support/package-root.ts';

export const SEED_SNAPSHOT = packagePath('test', 'inputs', 'seed-snapshot.json');

const RUN_SEED = 1;

/** The cases are this far apart in the run, so that the exhaustive ones have graphs of several sizes. */
const STRIDE = 37;

/** Large cases are slow to draw and digest, so there are fewer of them. */
const SAMPLES: Record<string, { readonly source: Source; readonly cases: number }> = {
  default: { source: { maxVertices: DEFAULT_MAX_VERTICES }, cases: 200 },
  small: { source: { maxVertices: 8 }, cases: 100 },
  large: { source: { maxVertices: 2000 }, cases: 40 },
  exhaustive: { source: { maxVertices: DEFAULT_MAX_VERTICES, exhaustive: true }, cases: 40 },
};

/** For each built-in property, a digest of the cases that it draws from each source. */
export function seedSnapshot(): Record<string, Record<string, string>> {
  return Object.fromEntries(catalogue.map((property) => [property.id, digestsOf(property)]));
}

function digestsOf(property: Property): Record<string, string> {
  const digests = Object.entries(SAMPLES).map(([name, { source, cases }]) => {
    const drawOf = caseDraws(property, RUN_SEED, source);
    const drawn = Array.from({ length: cases }, (_, index) => drawCase(property, drawOf(index * STRIDE)));
    return [name, digest(drawn, 8)];
  });
  return Object.fromEntries(digests);
}
