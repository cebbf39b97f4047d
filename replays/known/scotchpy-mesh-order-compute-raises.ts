import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^meshOrderCompute$/, /^TypeError: .*'meshptr'/, [
  ...among('mesh/', 'files/mesh'),
  ...sequences,
]);
