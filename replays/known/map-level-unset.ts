import { mappingLevels } from '../../properties/mapping/levels.ts';
import { excuse } from '../../src/property/index.ts';

// Complete graphs are mapped by other code, which passes the level on.
export default [excuse(mappingLevels, ['stops-at-level'], ({ target }) => target === 'archVhcub')];
