import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFECTS_PAGE, defectsPage, README, withCounts } from '../../scripts/support/defects-page.ts';

test('docs/defects.md says what the records say (npm run docs:defects writes it)', () => {
  expect(readFileSync(DEFECTS_PAGE, 'utf8')).toBe(defectsPage());
});

test('the README counts what the records say (npm run docs:defects writes that too)', () => {
  const readme = readFileSync(README, 'utf8');
  expect(withCounts(readme.replace(/\[\d+ defects/, '[0 defects'))).toBe(readme);
});
