import { expect, test } from 'vitest';
import { commonFailure } from '../../src/model/common-clauses.ts';
import type { Death } from '../../src/model/death.ts';
import type { Failure } from '../../src/model/failure.ts';
import { isSignOf, type Signs } from '../../src/property/signs.ts';

const routine = 'SCOTCH_graphPart';
const stack = (...names: string[]) => names.map((name) => ({ function: name }));
const crash = (death: Death): Failure => ({ ...commonFailure('no-crash', { signal: 'SIGSEGV', ...death }), routine });
const hang = (death: Death): Failure => ({ ...commonFailure('terminates', { seconds: 1, ...death }), routine });

const FAILURES = {
  'a crash in it': crash({ frames: stack('own', 'caller') }),
  'a crash in a static function of it': crash({ frames: stack('libscotch.so+0x10', 'own') }),
  'a crash in its callee': crash({ frames: stack('callee', 'own') }),
  'a crash elsewhere': crash({ frames: stack('other') }),
  'a crash without a name': crash({ frames: stack('libscotch.so+0x10') }),
  'a crash without a stack': crash({}),
  'a crash in the allocator': crash({ frames: stack('other'), inAllocator: true }),
  'a crash outside Scotch': crash({ frames: [] }),
  'a call of exit': crash({ signal: undefined, exitStatus: 1 }),
  'a hang in its callee': hang({ frames: stack('callee', 'own') }),
  'a hang elsewhere': hang({ frames: stack('other') }),
  'a hang without a stack': hang({}),
  'its recursion': crash({ frames: stack('callee', 'own'), isRecursion: true }),
  'another recursion': crash({ frames: stack('other'), isRecursion: true }),
  'a failed call': { ...commonFailure('succeeds', { call: 'graphPart', status: 1 }), routine },
  'a changed input': { ...commonFailure('inputs-unchanged', { output: 'arcs', index: 0 }), routine },
} satisfies Record<string, Failure>;

const STRAY = ['a crash without a name', 'a crash without a stack', 'a hang without a stack'] as const;

test.for<[string, Signs, (keyof typeof FAILURES)[]]>([
  ['no sign', {}, []],
  ['diesIn', { diesIn: /^own$/ }, ['a crash in it', 'a crash in a static function of it', 'a crash without a stack']],
  [
    'loopsIn',
    { loopsIn: /^own$/ },
    ['a hang in its callee', 'a hang without a stack', 'its recursion', 'a crash without a stack'],
  ],
  ['stray reads', { strays: 'reads' }, [...STRAY]],
  ['stray writes', { strays: 'writes' }, [...STRAY, 'a crash in the allocator', 'a crash outside Scotch']],
  ['breaks', { breaks: ['succeeds'] }, ['a failed call']],
])('a defect accounts only for its signs: %s', ([, signs, expected]) => {
  const accepted = Object.entries(FAILURES).filter(([, failure]) => isSignOf(signs, failure));
  expect(accepted.map(([name]) => name).sort()).toEqual(expected.sort());
});
