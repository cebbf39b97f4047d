import type { Property } from '../../src/property/property.ts';
import { boundedDiameter, cornerDiameter } from './bounds.ts';

export const diameterProperties: readonly Property[] = [boundedDiameter, cornerDiameter];
