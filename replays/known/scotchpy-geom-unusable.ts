import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^geomInit$|Geom(Load|Save)/, /^AttributeError: .*'_GraphStruct'/, [
  ...among('files/'),
  ...sequences,
]);
