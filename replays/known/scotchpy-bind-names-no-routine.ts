import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^contextBind(Mesh|Dgraph)$/, /undefined symbol: SCOTCH_(mesh|dgraph)Bind/, [
  ...sequences,
  ...among('distributed/'),
]);
