import { damagedFiles } from '../../properties/files/damaged.ts';
import { avoid } from '../../src/property/index.ts';

// With labels, every file is refused before its count is used.
export default [avoid(damagedFiles, ({ graph, damage }) => damage === 'ranks of a larger graph' && !graph.labels)];
