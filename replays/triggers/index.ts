import type { Trigger } from '../../src/known/trigger.ts';
import { coloringTriggers } from './coloring.ts';
import { orderingTriggers } from './ordering.ts';

/** By the name of the defect, which is also the name of its record in `replays/known/`. */
export const triggers: Readonly<Record<string, readonly Trigger[]>> = { ...coloringTriggers, ...orderingTriggers };
