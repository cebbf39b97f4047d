import type { Property } from '../../src/property/property.ts';

export const contextProperties: readonly Property[] = [];
