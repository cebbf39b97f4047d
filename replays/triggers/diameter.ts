import type { Triggers } from '../../src/known/trigger.ts';

export const diameterTriggers: Triggers = {};
