import type { Property } from '../../src/property/property.ts';

export const sequenceProperties: readonly Property[] = [];
