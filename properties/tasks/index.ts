import { graphTasks } from './graph.ts';
import { mappingTasks } from './mapping.ts';
import { orderingTasks } from './ordering.ts';
import type { Task } from './task.ts';

const all = { ...graphTasks, ...mappingTasks, ...orderingTasks };

export type TaskName = keyof typeof all;

export const tasks: Readonly<Record<TaskName, Task>> = all;

export const taskNames = Object.keys(tasks) as TaskName[];

/** Those whose results depend on the random generator. */
export const RANDOM_TASKS = [
  'graphColor',
  'graphCoarsen',
  'graphPart',
  'graphPartFixed',
  'graphMap',
  'graphOrder',
  'graphDiamPV',
] as const satisfies readonly TaskName[];
