import { type Signs, showing, touch } from '../../src/property/index.ts';
import { inDefaultStrategies } from '../shared/allocation.ts';

const signs: Signs = {
  after: /^stratParserParse: /,
  diesIn: /^(kgraphMapSt|SCOTCH_(graphPartOvl|(graph|mesh)OrderComputeList))$/,
};

export default showing(signs, inDefaultStrategies(touch));
