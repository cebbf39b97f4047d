import * as v from 'valibot';
import type { Ways } from '../../model/program.ts';
import { defineInput, type Input, validator } from '../input.ts';
import { omit } from '../pass.ts';

const namesOf = (ways: Ways | undefined) => Object.entries(ways ?? {}).map(([topic, way]) => `${topic}: ${way}`);

/**
 * Which of its ways a binding takes, such as another builder or another type of array. Absent means the usual ones.
 * Without an offer it uses no random number, so the cases of a library do not depend on it.
 */
export const waysInput: Input<Ways | undefined> = defineInput({
  draw(dice, { ways: offer }) {
    if (!offer) return undefined;
    const unusual = Object.entries(offer).filter(([, ways]) => ways.length > 0 && dice.percent(50));
    return orAbsent(Object.fromEntries(unusual.map(([topic, ways]) => [topic, dice.pick(ways)])));
  },
  passes: [
    function* usualWays(ways) {
      if (ways === undefined || (yield undefined)) return;
      for (const topic of Object.keys(ways)) if (yield orAbsent(omit(ways, topic))) return;
    },
  ],
  complexity: (ways) => [namesOf(ways).length],
  traits: namesOf,
  problem: validator(v.optional(v.record(v.string(), v.string()))),
  describe: (ways) => (ways ? [namesOf(ways).join(', ')] : []),
});

function orAbsent(ways: Ways): Ways | undefined {
  return Object.keys(ways).length > 0 ? ways : undefined;
}
