import type { Triggers } from '../src/property/index.ts';
import * as known from './known/index.ts';
import { lentTriggers } from './shared/own-strings.ts';

/** The triggers of every known defect, by its name. Each list is in `known/NAME.ts`, beside the defect's record. */
export const triggers: Triggers = Object.fromEntries(
  Object.entries(known).map(([name, own]) => [name, [...own, ...lentTriggers(name, own)]]),
);
