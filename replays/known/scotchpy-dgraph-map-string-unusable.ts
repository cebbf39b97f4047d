import { among, raising } from '../shared/bindings.ts';

export default raising(/^stratDgraphMap$/, /undefined symbol: SCOTCH_stratDgraphMap/, among('distributed/'));
