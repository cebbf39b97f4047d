import type { Property } from '../../src/property/property.ts';

export const graphProperties: readonly Property[] = [];
