import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReplay, readStore } from '../../src/store/read.ts';
import suite from '../../src/suite.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { FORMAT_1, put, replayText } from './replay-files.ts';

const read = (content: string | Uint8Array, folder = scratchFolder()) =>
  readReplay(put(folder, 'one.json', content), suite);
const withGraph = (neighbours: number[][]) => ({ inputs: { graph: { base: 0, neighbours }, seed: 0 } });

test.for([
  ['as written', FORMAT_1],
  ['with CRLF', FORMAT_1.replaceAll('\n', '\r\n')],
  ['with a byte order mark', `\ufeff${FORMAT_1}`],
  ['as UTF-16LE', Buffer.from(`\ufeff${FORMAT_1}`, 'utf16le')],
  ['as UTF-16BE', Buffer.from(`\ufeff${FORMAT_1}`, 'utf16le').swap16()],
  ['with a field from a later version', replayText({ later: true })],
] as const)('a format 1 replay opens %s', ([, content]) => {
  expect(read(content)).toMatchObject({
    data: { seed: 'col-io355c8e13xpcjtb4', clause: 'neighbours-differ', runSeed: 1 },
    cases: [
      { role: 'minimal', inputs: { graph: { base: 0, neighbours: [[1], [0]] }, seed: 1000 } },
      { role: 'original', inputs: { seed: 1745605315 } },
    ],
  });
});

test.for([
  ['empty', '', /not valid JSON/],
  ['cut short', FORMAT_1.slice(0, 200), /not valid JSON/],
  ['other JSON', '[]', /not a replay/],
  ['newer', '{"format": 2}', /format 2.*upgrade/],
  ['for an unknown property', replayText({ property: 'no/such' }), /needs the property "no\/such"/],
  ['seeded with a path', replayText({ seed: '../up' }), /seed/],
  ['seeded with a flag', replayText({ seed: '--help' }), /seed/],
  ['asymmetric', replayText({ case: withGraph([[1], []]) }), /minimal case is not valid input/],
  ['looped in its original', replayText({ original: withGraph([[0]]) }), /original case.*own neighbour/],
] as const)('a replay that is %s is refused with the reason', ([, content, reason]) => {
  expect(read(content)).toMatchObject({ reason: expect.stringMatching(reason) });
});

test('any JSON in any field gives valid cases or a reason, never an internal error', () => {
  const folder = scratchFolder();
  const field = fc.constantFrom(...Object.keys(JSON.parse(FORMAT_1)));
  const value = fc.oneof(fc.jsonValue(), fc.record({ inputs: fc.record({ graph: fc.jsonValue(), seed: fc.nat() }) }));
  fc.assert(
    fc.property(field, value, (name, json) => {
      const result = read(replayText({ [name]: json }), folder);
      if ('reason' in result) expect(result.reason).toMatch(/^its? /);
      else for (const { property, inputs } of result.cases) expect(property.input.problem(inputs)).toBeUndefined();
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a missing store is empty, and a file is no store', () => {
  const file = put(scratchFolder(), 'file', '');
  expect(readStore(`${file}-missing`, suite)).toEqual({ replays: [], unreadable: [] });
  expect(() => readStore(file, suite)).toThrow(/Cannot read the store/);
});
