import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Ending, Sighting } from '../../scripts/mutants/command.ts';
import { drawMutants, mutated, nameOf, sitesIn } from '../../scripts/mutants/draw.ts';
import { type Harm, harmOf } from '../../scripts/mutants/harm.ts';
import { firstResults } from '../../scripts/mutants/in-order.ts';
import { kept } from '../../scripts/mutants/kept.ts';
import { type Attempt, scoreOf } from '../../scripts/mutants/score.ts';
import { mutantLine, type Row, scoresTable } from '../../scripts/mutants/tables.ts';
import { type Round, readRound } from '../../scripts/mutants/workload.ts';
import { scratchFolder } from '../helpers/cli.ts';

describe('drawing', () => {
  const everyLine = (text: string) => new Set(text.split('\n').map((_, at) => at + 1));
  const sitesOf = (text: string) => sitesIn('a.c', text, everyLine(text));
  const tokensOf = (text: string) => sitesOf(text).map(({ token }) => token);

  test('operators and constants are sites, but not pointers, members or parts of names and numbers', () => {
    expect(tokensOf('for (i2 = 0; p->n <= MAX (a, b) && *q != 0x1F; i2 ++) x <<= (Gnum *) &y * 1.5F - 1e-3;')).toEqual([
      '0',
      '<=',
      'MAX',
      '&&',
      '!=',
      '++',
      '<<=',
      '&',
      '*',
      '1.5F',
      '-',
    ]);
    expect(tokensOf('f (&a, *b, constructor);')).toEqual([]);
  });

  test('only the given lines have sites', () => {
    expect(sitesIn('a.c', 'a < b;\r\n/* \n */ c > d;\ne + f;', new Set([3])).map(nameOf)).toEqual(['a.c:3:7']);
  });

  const CODE = ['<', '>=', '==', '&&', '++', '+', '-', '7', '0', 'break'];
  const INERT = [
    '/* a < b\n + 1 " */',
    "// it's c + 2 \\\n - 3\n",
    String.raw`"d \" < 4 /*"`,
    `'"'`,
    "'+'",
    '\n#define E (5 + \\\n 6) /* f\n - 7 */\n',
    '\n  #if G > 8\n',
    'h9',
    '\n',
  ];
  const pieces = fc.array(fc.constantFrom(...CODE, ...INERT), { maxLength: 30 });

  test('a mutant changes one token of code, and never a comment, a string or a directive', () => {
    const holds = fc.property(pieces, fc.nat(), (parts, seed) => {
      const text = parts.join(' ');
      expect(tokensOf(text)).toEqual(parts.filter((part) => CODE.includes(part)));
      const places = parts.flatMap((part, at) => (CODE.includes(part) ? [at] : []));
      const names = sitesOf(text).map(nameOf);
      for (const mutant of drawMutants(sitesOf(text), seed)) {
        expect(mutant.replacement).not.toBe(mutant.token);
        const place = places[names.indexOf(nameOf(mutant))];
        expect(mutated(text, mutant)).toBe(parts.with(place, ` ${mutant.replacement} `).join(' '));
      }
    });
    fc.assert(holds, { seed: 1 });
  });

  test('a seed draws every site once, and the same way each time', () => {
    const sites = sitesOf('a < 5;\n'.repeat(100));
    const firstOf = (seed: number) => drawMutants(sites, seed).slice(0, 10);
    expect(drawMutants(sites, 1).map(nameOf).sort()).toEqual(sites.map(nameOf).sort());
    expect(firstOf(1)).toEqual(firstOf(1));
    expect(new Set([1, 2, 3, 4, 5].map((seed) => nameOf(firstOf(seed)[0]))).size).toBeGreaterThan(3);
  });
});

describe('harm', () => {
  const done = (cut: number, nonzeros = 100) =>
    readRound(`job partition\nmeasure cut ${cut}\njob ordering\nmeasure nonzeros ${nonzeros}\nend done\n`);
  const harmIn = (roundAt: (round: number) => Round) =>
    harmOf(
      async (round) => roundAt(round),
      async () => done(100),
    );

  test.each([
    ['job mapping\n', 'crash'],
    ['job mapping\nend hang\n', 'hang'],
    ['job mapping\nend invalid\n', 'invalid'],
  ])('the output %j is a %s', async (output, kind) => {
    expect(await harmIn(() => readRound(output))).toEqual({ kind, family: 'mapping' });
  });

  test('a crash that does not come again is no harm', async () => {
    const rounds = [readRound('job mapping\n'), done(100)];
    expect(await harmIn(() => rounds.shift())).toBeUndefined();
  });

  test('a loss of 5% in one measure is harm, whatever the others gain', async () => {
    expect(await harmIn(() => done(50, 106))).toMatchObject({ kind: 'worse', family: 'ordering', measure: 'nonzeros' });
    expect(await harmIn(() => done(104))).toBeUndefined();
  });

  test('a few unlucky rounds are no harm', async () => {
    expect(await harmIn((round) => done(round < 3 ? 115 : 100))).toBeUndefined();
  });
});

describe('scoring', () => {
  const CRASH: Harm = { kind: 'crash', family: 'ordering' };
  const WORSE: Harm = { kind: 'worse', family: 'partition', measure: 'cut', ratio: 1.25 };
  const seen = (clause: string): Sighting => ({ property: 'ordering/list', routine: 'r', clause, symptom: 'crash' });

  /** Like the real commands, each is stopped at the first finding that is enough. */
  async function score(harm: Harm, endings: Partial<Record<string, Ending>>, onOriginal: Sighting[] = []) {
    const tried: string[] = [];
    const onMutant = async ({ command, only }: Attempt, isEnough: (found: Sighting) => boolean) => {
      tried.push(only ?? command);
      const { found, trouble } = endings[only ?? command] ?? { found: [] };
      return { found: found.slice(0, found.findIndex(isEnough) + 1 || undefined), trouble };
    };
    return { ...(await scoreOf(harm, { onMutant, onOriginal: async () => onOriginal })), tried };
  }

  test('the likelier command comes first, and a catch ends the scoring', async () => {
    const endings = { compare: { found: [seen('a')] }, 'ordering/*': { found: [seen('b')] } };
    expect(await score(WORSE, endings)).toMatchObject({ caught: { command: 'compare' }, tried: ['compare'] });
    expect(await score(CRASH, endings)).toMatchObject({ caught: { command: 'run' }, tried: ['ordering/*'] });
  });

  test.each([CRASH, WORSE])('a missed $kind has met a whole run and a whole compare', async (harm) => {
    const { caught, tried } = await score(harm, {});
    expect(caught).toBeUndefined();
    expect(tried).toEqual(expect.arrayContaining(['run', 'compare']));
  });

  test('a finding that the unmutated build gives is no catch, and hides no other', async () => {
    expect((await score(CRASH, { run: { found: [seen('a')] } }, [seen('a')])).caught).toBeUndefined();
    expect((await score(CRASH, { run: { found: [seen('a'), seen('b')] } }, [seen('a')])).caught?.clause).toBe('b');
  });

  test('exit 2 is no catch, and is told', async () => {
    const { caught, troubles } = await score(WORSE, { compare: { found: [], trouble: 'exit 2' } });
    expect({ caught, troubles }).toEqual({ caught: undefined, troubles: ['compare: exit 2'] });
  });

  test('the table counts by kind of harm, and a line names a miss', () => {
    const mutant = { file: 'a.c', line: 3, column: 7, token: '<', replacement: '<=' };
    const caught = { ...seen('a'), command: 'run' } as const;
    const rows: Row[] = [
      { mutant, harm: CRASH, tests: { failing: 'check_a' }, score: { caught, troubles: [] } },
      { mutant, harm: WORSE, tests: { failing: undefined }, score: { caught, troubles: [] } },
      { mutant, harm: WORSE, tests: { failing: undefined }, score: { troubles: [] } },
    ];
    expect(scoresTable(rows).split('\n')).toEqual(
      expect.arrayContaining(['| crash | 1 | 1 | 1 |', '| worse | 2 | 1 | 0 |', '| all | 3 | 2 | 1 |']),
    );
    expect(mutantLine(rows[2])).toBe("a.c:3:7  < to <=; partition cut +25.0%; passes Scotch's tests; MISSED");
  });
});

test('the mutants that are kept do not depend on the jobs or their timing', async () => {
  const holds = fc.asyncProperty(
    fc.scheduler(),
    fc.array(fc.option(fc.nat(), { nil: undefined, freq: 2 })),
    fc.record({ jobs: fc.integer({ min: 1, max: 4 }), count: fc.integer({ min: 1, max: 5 }) }),
    async (scheduler, items, options) => {
      const results = firstResults(items, options, (item) => scheduler.schedule(Promise.resolve(item)));
      const expected = items.filter((item) => item !== undefined).slice(0, options.count);
      expect(await scheduler.waitFor(results)).toEqual(expected);
    },
  );
  await fc.assert(holds, { seed: 1 });
});

test('a kept result is worked out once, even if it is undefined, and a failure is not kept', async () => {
  const file = join(scratchFolder(), 'results/one.json');
  await expect(kept(file, () => Promise.reject(new Error('cut short')))).rejects.toThrow('cut short');
  let times = 0;
  const work = async () => void times++;
  await Promise.all([kept(file, work), kept(file, work)]);
  expect(await kept(file, work)).toBeUndefined();
  expect(times).toBe(1);
});
