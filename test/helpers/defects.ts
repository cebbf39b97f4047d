import { catalogue } from '../../properties/index.ts';
import { loadKnownDefects } from '../../src/store/known-defects.ts';

/** The names of the known defects of Scotch itself, in any release. */
export const LIBRARY_DEFECTS = loadKnownDefects(catalogue).flatMap(({ record }) => (record.binding ? [] : record.name));
