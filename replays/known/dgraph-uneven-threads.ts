import { threadsOf, unevenThreads } from '../../properties/distributed/uneven-threads.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { loopsIn: /^(SCOTCH_)?dgraph\w+$/, strays: 'writes' };

export default showing(signs, [touch(unevenThreads, (inputs) => new Set(threadsOf(inputs)).size > 1)]);
