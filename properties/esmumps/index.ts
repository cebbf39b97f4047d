import { type Property, throughFortran } from '../../src/property/index.ts';
import { assemblyTree } from './tree.ts';

export const esmumpsProperties: readonly Property[] = [
  assemblyTree,
  throughFortran('esmumps/fortran', assemblyTree, ['esmumps', 'esmumpsv']),
];
