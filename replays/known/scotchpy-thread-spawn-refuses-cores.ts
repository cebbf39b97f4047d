import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^contextThreadSpawn$/, /^ArgumentError/, [...sequences, ...among('distributed/')]);
