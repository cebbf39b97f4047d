import { mappingLevels } from '../../properties/mapping/levels.ts';
import { excuse } from '../../src/property/index.ts';

// Complete graphs are mapped by other code, which passes the level on. Here the halving goes on to single vertices.
export default [
  excuse(mappingLevels, ['stops-at-level'], ({ target }, outputs) => {
    const parts = outputs.array('parts');
    return target === 'archVhcub' && parts.every((part) => part >= 1) && new Set(parts).size === parts.length;
  }),
];
