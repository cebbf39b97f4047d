import type { Property } from '../../src/property/property.ts';
import { graphFileProperties } from './graph/index.ts';

export const filesProperties: readonly Property[] = [...graphFileProperties];
