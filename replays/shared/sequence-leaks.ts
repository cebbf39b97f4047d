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
