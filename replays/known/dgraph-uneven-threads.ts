import { threadsOf, unevenThreads } from '../../properties/distributed/uneven-threads.ts';
import { avoid } from '../../src/property/index.ts';

export default [avoid(unevenThreads, (inputs) => new Set(threadsOf(inputs)).size > 1)];
