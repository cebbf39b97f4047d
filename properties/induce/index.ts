import type { Property } from '../../src/property/property.ts';

export const induceProperties: readonly Property[] = [];
