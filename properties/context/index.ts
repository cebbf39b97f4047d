import type { Property } from '../../src/property/index.ts';
import { threadAffinity } from './affinity.ts';
import { boundGraph } from './bound-graph.ts';
import { boundMesh } from './bound-mesh.ts';
import { contextOptions } from './options.ts';
import { globalGenerator } from './random.ts';
import { contextSeeding } from './seeding.ts';
import { contextThreads } from './threads.ts';

export const contextProperties: readonly Property[] = [
  contextOptions,
  globalGenerator,
  contextSeeding,
  boundGraph,
  boundMesh,
  contextThreads,
  threadAffinity,
];
