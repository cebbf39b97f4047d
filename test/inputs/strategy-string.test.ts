import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { triggers } from '../../replays/triggers.ts';
import { shrink } from '../../src/engine/triage/shrink.ts';
import { recordInput } from '../../src/inputs/record.ts';
import { seedInput } from '../../src/inputs/scalars/seed.ts';
import { whyIncomplete } from '../../src/inputs/strategy/completeness.ts';
import { strategyInput } from '../../src/inputs/strategy/flags-input.ts';
import { readStrategy } from '../../src/inputs/strategy/read-string.ts';
import { strategyText } from '../../src/inputs/strategy/tree.ts';
import { strategyTreeInput } from '../../src/inputs/strategy/tree-input.ts';
import { drawCase } from '../../src/property/cases.ts';
import { waiverFor } from '../../src/property/suite.ts';
import suite from '../../src/suite.ts';

const FAMILIES = [
  ['mapping', 'mapping'],
  ['overlap', 'overlap'],
  ['ordering', 'ordering'],
  ['parallel mapping', 'dmapping'],
  ['parallel ordering', 'dordering'],
] as const;

const stringsOf = (sort) => strategyTreeInput(sort).map((tree) => strategyText(tree));

async function shrunk(family, source, fails) {
  const input = recordInput({ strategy: strategyInput(family), seed: seedInput });
  const end = await shrink(input, { strategy: { kind: 'string', source }, seed: 0 }, async ({ strategy }) => {
    expect(whyIncomplete(strategy.source, family), strategy.source).toBeUndefined();
    return fails(strategy.source) ? 'fails' : 'passes';
  });
  return end.strategy.source;
}

test.for(FAMILIES)('each generated %s string is complete, and reads back as itself', ([family, sort]) => {
  const holds = fc.property(stringsOf(sort), (source) => {
    expect(whyIncomplete(source, family)).toBeUndefined();
    const spaced = source.replace(/[{,;]/g, '$&\n\t ');
    expect(strategyText(readStrategy(spaced)).replace(/[()]/g, '')).toBe(source.replace(/[()]/g, ''));
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
});

test.for(FAMILIES)('a %s string only shrinks to complete ones that keep their steps', async ([family, sort]) => {
  for (const source of fc.sample(stringsOf(sort), { seed: 2, numRuns: 8 })) {
    const kept = source.match(/[a-z]\{/g)?.at(-1) ?? '';
    const end = await shrunk(family, source, (smaller) => {
      expect(smaller).not.toMatch(/=[,}]|[(|]\||\|[),}]/);
      return smaller.includes(kept);
    });
    expect(end).toContain(kept);
  }
});

test('a string shrinks to the method that matters, with a threshold that lets the graph shrink', async () => {
  const source = 'c{cpr=s,unc=n{sep=/(vert>120)?m{low=g{pass=9},asc=b{bnd=f,org=(|h)f}}|h;,ole=f{cmin=15},ose=g}}';
  expect(await shrunk('ordering', source, (one) => one.includes('m{'))).toBe(
    'n{sep=m{vert=2,low=h,asc=f},ole=s,ose=s}',
  );
});

test.for([
  ['mapping', '', /empty/],
  ['mapping', 'r', /without sep=/],
  ['mapping', 'r{sep=}', /without sep=/],
  ['mapping', 'm{asc=f}', /without low=/],
  ['mapping', 'f', /refines a result/],
  ['mapping', 'r{sep=h}|', /without a part/],
  ['mapping', '/vert>9?r{sep=h};', /second arm/],
  ['mapping', 'r{sep=hd}', /within a band/],
  ['overlap', 'e{strat=f}', /refines a result/],
  ['ordering', 'sg', /chained/],
  ['ordering', 'n{sep=h,ole=/vert>9?g;}', /second arm/],
  ['ordering', 'b{cmin=0,strat=s}', /no cmin=0/],
  ['ordering', 'n{sep=hv}', /method v/],
  ['ordering', '('.repeat(50_000), /more than 1000/],
  ['parallel mapping', 'r{sep=q{strat=h}}', /without seq=/],
  ['parallel ordering', '/rank=0?s:q{strat=g};', /collective/],
])('a hollow %s string is told apart: %#', ([family, source, reason]) => {
  expect(whyIncomplete(source, family)).toMatch(reason);
});

test('mangled text is read or refused, and no trigger throws on what is complete', () => {
  const takers = suite.properties.filter(({ input }) => input.stringFamily);
  const waivers = takers.map((property) => Object.keys(triggers).map((name) => waiverFor(suite, property, [name])));
  const slip = fc.constantFrom('', '|', '(|h)', 'K', '}', '/0=0?z;', ',asc=', 'constructor');
  const sources = fc.oneof(
    fc.constant('b{strat=n{sep=v{strat=h},ole=c{cpr=d,unc=v{strat=f}}}}'),
    ...FAMILIES.map(([, sort]) => stringsOf(sort)),
  );
  let complete = 0;
  const holds = fc.property(sources, fc.noBias(fc.nat()), slip, (text, place, inserted) => {
    const strategy = text.slice(0, place % text.length) + inserted + text.slice(place % text.length);
    for (const [at, property] of takers.entries()) {
      if (whyIncomplete(strategy, property.input.stringFamily)) continue;
      const inputs = drawCase(property, { caseSeed: place, maxVertices: 8 }, { strategy });
      expect(waivers[at].every((waiver) => typeof waiver.touches(inputs) === 'boolean')).toBe(true);
      complete++;
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
  expect(complete).toBeGreaterThan(100);
});
