import type { Property } from '../../src/property/property.ts';
import { inducedCorners, inducedSubgraph } from './subgraph.ts';

export const induceProperties: readonly Property[] = [inducedSubgraph, inducedCorners];
