import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFECTS_PAGE, defectsPage } from '../../scripts/support/defects-page.ts';

test('docs/defects.md says what the records say (npm run docs:defects writes it)', () => {
  expect(readFileSync(DEFECTS_PAGE, 'utf8')).toBe(defectsPage());
});
