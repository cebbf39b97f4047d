import type { Property } from '../../src/property/index.ts';
import { damagedFiles } from './damaged.ts';
import { fullDiskProperties } from './full-disk.ts';
import { graphFileProperties } from './graph/index.ts';

export const filesProperties: readonly Property[] = [...graphFileProperties, damagedFiles, ...fullDiskProperties];
