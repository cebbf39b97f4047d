import type { Property } from '../../src/property/property.ts';

export const diameterProperties: readonly Property[] = [];
