import type { Property } from '../../src/property/index.ts';
import { fortranExports, parallelFortranExports } from './exports.ts';
import { fortranHeader, parallelFortranHeader } from './header.ts';
import { parallelWrappers } from './parallel.ts';
import { sequentialWrappers } from './sequential.ts';

export const fortranProperties: readonly Property[] = [
  fortranExports,
  fortranHeader,
  ...sequentialWrappers,
  parallelFortranExports,
  parallelFortranHeader,
  ...parallelWrappers,
];
