import type { Triggers } from '../../src/known/trigger.ts';
import { graphFileTriggers } from './graph-files.ts';

export const filesTriggers: Triggers = { ...graphFileTriggers };
