import type { Property } from '../../src/property/index.ts';
import { coloringCorners } from './corners.ts';
import { validColoring } from './valid.ts';

export const coloringProperties: readonly Property[] = [validColoring, coloringCorners];
