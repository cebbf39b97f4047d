import type { Property } from '../../src/property/property.ts';
import { completePartition } from './complete.ts';

export const partitionProperties: readonly Property[] = [completePartition];
