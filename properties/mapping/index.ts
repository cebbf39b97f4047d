import type { Property } from '../../src/property/property.ts';

export const mappingProperties: readonly Property[] = [];
