import { conservation, type Leak, leaksOf } from '../../properties/sequence/conservation.ts';
import type { History } from '../../properties/sequence/steps.ts';
import { excuse, type Outputs, type Trigger } from '../../src/property/index.ts';

type LeakTest = (leak: Leak, history: History, outputs: Outputs) => boolean;

/** Each leak of a case is a failure of its own, whose output is the account that leaks. */
export function excuseLeak(explains: LeakTest): Trigger[] {
  return [
    excuse(conservation, ['all-freed'], (history, outputs, { facts }) =>
      leaksOf(history, outputs).some((leak) => leak.account === facts.output && explains(leak, history, outputs)),
    ),
  ];
}

/** The heap's account of one node of a parsed strategy. */
export const STRATEGY_NODE_BYTES = 112;

/** malloc gives a larger free block whole, if what would be left of it is too small to use. */
export const SPARE_BYTES = 16;
