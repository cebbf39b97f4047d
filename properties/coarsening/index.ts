import type { Property } from '../../src/property/property.ts';

export const coarseningProperties: readonly Property[] = [];
