import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { catalogue } from '../../properties/index.ts';
import { SEED_SNAPSHOT, seedSnapshot } from '../../scripts/support/seed-snapshot.ts';
import { parseSeedToken, seedChecksum } from '../../src/model/seed-token.ts';
import { drawCase } from '../../src/property/cases.ts';
import { packagePath } from '../../src/support/package-root.ts';

test('every property draws the cases in the snapshot', () => {
  const recorded = JSON.parse(readFileSync(SEED_SNAPSHOT, 'utf8'));
  const drawn = seedSnapshot();
  const changed = Object.keys({ ...recorded, ...drawn }).filter((id) => !isDeepStrictEqual(recorded[id], drawn[id]));
  const message =
    `These properties are new, gone, or draw other cases than before: ${changed.join(', ')}.\n` +
    'Seeds printed for a changed one will no longer regenerate. If that is intended, run `npm run update-seeds`.';
  expect(changed, message).toEqual([]);
});

/** These list the names of stored replays, which resolve without being regenerated. */
const GENERATED_PAGES = ['docs/defects.md', 'docs/releases.md'];

test('every seed that the documentation shows regenerates its case', () => {
  const pages = ['README.md', ...readdirSync(packagePath('docs')).map((name) => `docs/${name}`)];
  const examples = pages
    .filter((page) => page.endsWith('.md') && !GENERATED_PAGES.includes(page))
    .flatMap((page) => seedsIn(readFileSync(packagePath(page), 'utf8')).map((seed) => ({ page, seed })));
  expect(examples).not.toEqual([]);
  const stale = examples.filter(({ seed }) => !regenerates(seed));
  expect(stale, 'Replace each with a seed that `scotch-check --no-known` prints now').toEqual([]);
});

/** A long hyphenated word has the form of a seed too, but no digit. */
function seedsIn(text: string): string[] {
  return text.split(/[^a-z0-9-]+/).filter((word) => /\d/.test(word) && parseSeedToken(word)?.draw);
}

function regenerates(seed: string): boolean {
  const token = parseSeedToken(seed)!;
  return catalogue
    .filter(({ id }) => id.startsWith(seed.split('-')[0]!))
    .some((property) => seedChecksum(property, drawCase(property, token.draw!), token) === token.checksum);
}
