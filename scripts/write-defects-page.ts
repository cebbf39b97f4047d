import { writeWhole } from '../src/support/write-file.ts';
import { DEFECTS_PAGE, defectsPage } from './support/defects-page.ts';

writeWhole(DEFECTS_PAGE, defectsPage());
