import type { Property } from '../../src/property/index.ts';
import { boundedDiameter, cornerDiameter } from './bounds.ts';

export const diameterProperties: readonly Property[] = [boundedDiameter, cornerDiameter];
