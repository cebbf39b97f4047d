import type { Property } from '../../src/property/property.ts';

export const filesProperties: readonly Property[] = [];
