import { readFileSync } from 'node:fs';
import { writeWhole } from '../src/support/write-file.ts';
import { DEFECTS_PAGE, defectsPage, README, withCounts } from './support/defects-page.ts';

writeWhole(DEFECTS_PAGE, defectsPage());
writeWhole(README, withCounts(readFileSync(README, 'utf8')));
