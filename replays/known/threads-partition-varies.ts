import { contextThreads } from '../../properties/context/threads.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    contextThreads,
    ['repeats'],
    ({ task, threads }) => threads > 1 && (task === 'graphPart' || task === 'graphPartFixed'),
  ),
];
