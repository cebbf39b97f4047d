import type { Triggers } from '../../src/known/trigger.ts';

export const meshTriggers: Triggers = {};
