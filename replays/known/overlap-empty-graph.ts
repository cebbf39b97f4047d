import { overlapCorners } from '../../properties/partition/overlap.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { splitsNothing } from '../shared/partition.ts';

const signs: Signs = { diesIn: /^intRandVal\d?$/ };

export default showing(signs, [touch(overlapCorners, splitsNothing)]);
