import type { Property } from '../../src/property/property.ts';

export const abiProperties: readonly Property[] = [];
