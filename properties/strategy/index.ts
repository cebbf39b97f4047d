import type { Property } from '../../src/property/property.ts';

export const strategyProperties: readonly Property[] = [];
