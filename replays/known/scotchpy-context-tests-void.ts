import { among, raising, sequences } from '../shared/bindings.ts';

export default raising(/^contextRandom(Seed|Reset)$/, /^LibraryError/, [...sequences, ...among('distributed/')]);
