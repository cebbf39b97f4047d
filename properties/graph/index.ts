import type { Property } from '../../src/property/index.ts';
import { graphAccessors } from './accessors.ts';
import { graphRebasing } from './base.ts';
import { brokenGraph } from './broken.ts';
import { overflowingGraph } from './overflow.ts';
import { graphReuse } from './reuse.ts';
import { graphStatistics } from './statistics.ts';

export const graphProperties: readonly Property[] = [
  graphAccessors,
  brokenGraph,
  overflowingGraph,
  graphStatistics,
  graphRebasing,
  graphReuse,
];
