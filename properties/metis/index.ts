import type { Property } from '../../src/property/property.ts';

export const metisProperties: readonly Property[] = [];
