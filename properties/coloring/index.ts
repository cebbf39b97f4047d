import type { Property } from '../../src/property/property.ts';
import { validColoring } from './valid.ts';

export const coloringProperties: readonly Property[] = [validColoring];
