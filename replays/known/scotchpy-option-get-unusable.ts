import { raising, sequences } from '../shared/bindings.ts';

export default raising(/^contextOptionGetNum$/, /^TypeError/, sequences);
