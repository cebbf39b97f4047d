import { loadKnownDefects } from '../../src/store/known-defects.ts';
import suite from '../../src/suite.ts';

/** The names of the known defects of Scotch itself, in any release. */
export const LIBRARY_DEFECTS = loadKnownDefects(suite).flatMap(({ record }) => (record.binding ? [] : record.name));
