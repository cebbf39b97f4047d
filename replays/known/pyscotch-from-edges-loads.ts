import { among, raising } from '../shared/bindings.ts';

export default raising(/^graphBuild$/, /edlotab length/, among(''));
