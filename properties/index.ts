import type { Property } from '../src/property/index.ts';
import { abiProperties } from './abi/index.ts';
import { allocationProperties } from './allocation/index.ts';
import { coarseningProperties } from './coarsening/index.ts';
import { coloringProperties } from './coloring/index.ts';
import { contextProperties } from './context/index.ts';
import { diameterProperties } from './diameter/index.ts';
import { distributedProperties } from './distributed/index.ts';
import { esmumpsProperties } from './esmumps/index.ts';
import { filesProperties } from './files/index.ts';
import { fortranProperties } from './fortran/index.ts';
import { graphProperties } from './graph/index.ts';
import { induceProperties } from './induce/index.ts';
import { mappingProperties } from './mapping/index.ts';
import { meshProperties } from './mesh/index.ts';
import { metisProperties } from './metis/index.ts';
import { orderingProperties } from './ordering/index.ts';
import { parmetisProperties } from './parmetis/index.ts';
import { partitionProperties } from './partition/index.ts';
import { sequenceProperties } from './sequence/index.ts';
import { strategyProperties } from './strategy/index.ts';

export const catalogue: readonly Property[] = [
  ...coloringProperties,
  ...partitionProperties,
  ...orderingProperties,
  ...mappingProperties,
  ...graphProperties,
  ...coarseningProperties,
  ...induceProperties,
  ...diameterProperties,
  ...meshProperties,
  ...filesProperties,
  ...strategyProperties,
  ...contextProperties,
  ...sequenceProperties,
  ...allocationProperties,
  ...abiProperties,
  ...metisProperties,
  ...esmumpsProperties,
  ...distributedProperties,
  ...parmetisProperties,
  ...fortranProperties,
];
