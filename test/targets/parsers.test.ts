import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../src/support/user-error.ts';
import { formatSources, parseDeb822, parseOneLine, systemRepositories } from '../../src/targets/apt/sources.ts';
import { parseElf, readElf } from '../../src/targets/common/elf.ts';
import { offersOf, parseSearch } from '../../src/targets/packages/conda-offers.ts';
import { makefileInclude } from '../../src/targets/source/makefile-include.ts';
import { parseSpec } from '../../src/targets/spec.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { compileLibrary, temporaryFolder, write } from './fixtures/sandbox.ts';

const settings = { seed: 1, numRuns: 500 };

test('both styles of apt source describe the same repository', () => {
  const word = fc.stringMatching(/^[a-z][a-z0-9-]{0,8}$/);
  const words = fc.array(word, { maxLength: 3 }).map((list) => list.join(' '));
  const property = fc.property(word, word, words, fc.boolean(), (path, suite, components, signed) => {
    const options = signed ? '[ arch=amd64,arm64 signed-by=/key.gpg ]' : '';
    const repositories = parseOneLine(`deb ${options} http://example.org/${path}\t${suite} ${components} # note`);
    expect(repositories).toMatchObject([{ uris: `http://example.org/${path}`, suites: suite }]);
    expect(repositories[0]?.['signed-by']).toBe(signed ? '/key.gpg' : undefined);
    expect(parseDeb822(formatSources(repositories, ['deb', 'deb-src']))).toEqual(repositories);
  });
  fc.assert(property, settings);
});

test('disabled apt sources are left out, and an inline key is kept', () => {
  const folder = temporaryFolder();
  const stanza = 'Types: deb\n# note\nURIs: http://example.org/a\nSuites: one two\n';
  write(join(folder, 'sources.list'), '# deb http://example.org/b one main\ndeb-src http://example.org/c one main');
  write(join(folder, 'sources.list.d/a.sources'), `${stanza}Signed-By:\n KEY\n .\n END\n\n${stanza}Enabled: no\n`);
  write(join(folder, 'sources.list.d/d.list.save'), 'deb http://example.org/d one main');
  expect(systemRepositories(folder)).toEqual([
    { uris: 'http://example.org/a', suites: 'one two', 'signed-by': 'KEY\n .\n END' },
  ]);
});

test('the ELF reader reads a library, and stays in bounds however it is damaged', (context) => {
  const source = 'int elsewhere(void); int here(void) { return elsewhere(); }';
  const flags = ['-Wl,-soname,libx.so.1', '-Wl,-rpath,/a:/b', '-lm'];
  const path = compileLibrary(optionalTool(context, 'cc'), join(temporaryFolder(), 'x'), source, ...flags);
  expect(readElf(path)).toMatchObject({
    soname: 'libx.so.1',
    runPath: ['/a', '/b'],
    needed: expect.arrayContaining(['libm.so.6']),
    defined: expect.toSatisfy((names) => names.has('here') && !names.has('elsewhere')),
    undefined: expect.toSatisfy((names) => names.has('elsewhere')),
  });
  const whole = readFileSync(path);
  const offset = fc.oneof(
    fc.nat(63),
    fc.nat(whole.length - 1),
    fc.nat(2000).map((back) => whole.length - 1 - back),
  );
  const edits = fc.array(fc.tuple(offset, fc.nat(255)), { maxLength: 40, size: 'max' });
  const property = fc.property(edits, fc.option(offset, { freq: 2 }), (changes, cut) => {
    const bytes = Buffer.from(whole.subarray(0, cut ?? undefined));
    for (const [at, value] of changes) bytes[at] = value;
    parseElf(bytes.length, (at, length) => {
      expect(at + length).toBeLessThanOrEqual(bytes.length);
      return bytes.subarray(at, at + length);
    });
  });
  fc.assert(property, settings);
});

test('any text is a spec or a UserError', () => {
  const property = fc.property(fc.constantFrom('', 'conda:'), fc.string({ unit: 'binary' }), (prefix, text) => {
    try {
      parseSpec(prefix + text);
    } catch (error) {
      expect(error).toBeInstanceOf(UserError);
    }
  });
  fc.assert(property, settings);
});

test.for([
  ['debain', 'Did you mean debian?'],
  ['conda7.0.10', 'Did you mean conda:7.0.10?'],
  ['7.0.8', 'Did you mean conda:7.0.8?'],
  ['conda:../x', 'not a Scotch version'],
  ['/no/such/folder', 'no such file or folder'],
] as const)('%s is refused with "%s"', ([spec, message]) => {
  expect(() => parseSpec(spec)).toThrow(message);
});

test('conda offers follow the build strings, in either shape of search result', () => {
  const builds = [
    { version: '7.0.10', build: 'int64_a_0' },
    { version: '7.0.10', build: 'int32_a_0' },
    { version: '7.0.4', build: 'a_0' },
  ];
  expect(parseSearch(JSON.stringify({ libscotch: builds }))).toEqual(builds);
  expect(parseSearch(JSON.stringify({ result: { pkgs: builds } }))).toEqual(builds);
  expect(offersOf('7.0.10', builds).map(({ width }) => width)).toEqual([32, 64]);
  expect(offersOf('7.0.4', builds)).toEqual([{ width: 32, constraint: '==7.0.4' }]);
  expect(() => offersOf('7.0.1', builds)).toThrow('7.0.4, 7.0.10');
});

test('parser names are redefined only in releases that need it', () => {
  expect(makefileInclude('7.0.3', 64)).toContain('-Dscotchyylex=scotchyy_64lex');
  expect(makefileInclude('7.0.10', 64)).not.toContain('-Dscotchyy');
});
