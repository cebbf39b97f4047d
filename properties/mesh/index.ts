import type { Property } from '../../src/property/property.ts';

export const meshProperties: readonly Property[] = [];
