import type { Property } from '../../src/property/index.ts';
import { inducedCorners, inducedSubgraph } from './subgraph.ts';

export const induceProperties: readonly Property[] = [inducedSubgraph, inducedCorners];
