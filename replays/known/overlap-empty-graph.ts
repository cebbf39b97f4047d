import { overlapCorners } from '../../properties/partition/overlap.ts';
import { avoid } from '../../src/property/index.ts';
import { splitsNothing } from '../shared/partition.ts';

export default [avoid(overlapCorners, splitsNothing)];
