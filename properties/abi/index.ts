import type { Property } from '../../src/property/index.ts';
import { parallelDependencies, recordedDependencies } from './dependencies.ts';
import { declaredExports } from './exports.ts';
import { matchingHeader } from './header.ts';
import { parallelHeader, parallelSuffix } from './parallel.ts';
import { declaredSignatures } from './signatures.ts';
import { suffixedExports } from './suffix.ts';
import { suffixedBuild } from './suffixed-build.ts';

export const abiProperties: readonly Property[] = [
  declaredExports,
  suffixedExports,
  matchingHeader,
  suffixedBuild,
  recordedDependencies,
  parallelHeader,
  parallelSuffix,
  parallelDependencies,
  declaredSignatures,
];
