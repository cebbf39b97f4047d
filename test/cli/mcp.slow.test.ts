import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import tmp from 'tmp';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { grfText } from '../../src/inputs/graph/files/write.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';
import { packagePath } from '../../src/support/package-root.ts';

const fewColors = (most) => `
import { buildGraph, call, checkRange, defineProperty, graphInput } from 'scotch-check';
console.log('{"not": "a message"}');
export default defineProperty({
  id: 'mine/few-colors', summary: 'Few colors do.', routine: 'graphColor', runs: 300, inputs: { graph: graphInput() },
  calls: ({ graph }) => [...buildGraph(graph), call('graphColor', { flags: 0 })],
  clauses: { few: { basis: 'implied', promise: 'Few colors do.', check: (_, out) => checkRange('colors', out.array('colors'), 0, ${most}) } },
});`;

const client = new Client({ name: 'test', version: '1' });
const use = (name, args, options?) => client.callTool({ name, arguments: args }, { timeout: 120_000, ...options });
const result = async (name, args) => {
  const { isError, content, structuredContent } = await use(name, args);
  expect(isError, JSON.stringify(content)).toBeFalsy();
  return structuredContent;
};
const { name: outside, removeCallback } = tmp.dirSync({ prefix: 'scotch-check-test', unsafeCleanup: true });
const folder = join(outside, 'project');

beforeAll(async () => {
  mkdirSync(folder);
  const args = [packagePath('dist', 'src', 'cli', 'main.js'), 'mcp', folder];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: process.env, stderr: 'ignore' }),
  );
});
afterAll(() => client.close().finally(removeCallback));

test('a false property is written, shrunk, replayed, given as C, and then mended', async () => {
  const { tools } = await client.listTools();
  expect(tools.filter(({ inputSchema, outputSchema }) => inputSchema.properties && outputSchema)).toHaveLength(10);
  writeFileSync(join(folder, 'mine.ts'), fewColors(2));
  const { verdict, findings } = await result('run_properties', { file: 'mine.ts', seed: 1 });
  expect(verdict).toBe('failed');
  expect(findings).toMatchObject([{ property: 'mine/few-colors', shrunk: true, size: { vertices: 4 } }]);

  const finding = { seed: findings[0].seed, properties: ['mine.ts'] };
  expect(await result('replay', finding)).toMatchObject({ verdict: 'failed' });
  expect((await result('reproducer', finding)).text).toMatch(/SCOTCH_graphColor[\s\S]*require\(/);
  writeFileSync(join(folder, 'mine.ts'), fewColors(1000));
  expect(await result('replay', finding)).toMatchObject({ verdict: 'passed' });
});

test('one call gives its result and measures', async () => {
  const path = graphFromEdges(
    8,
    Array.from({ length: 7 }, (_, at) => [at, at + 1]),
  );
  writeFileSync(join(folder, 'path.grf'), grfText(path));
  const called = await result('call', { operation: 'partition', graph: 'path.grf', parts: 2, output: 'parts.txt' });
  expect(called).toMatchObject({ sound: true, vertices: 8, measures: { cut: 1, imbalance: 1 } });
  expect(readFileSync(join(folder, 'parts.txt'), 'utf8')).toBe(`${called.result.join('\n')}\n`);
});

test('a search tells its progress, and stops when it is cancelled', async () => {
  const cancel = new AbortController();
  const marker = join(folder, 'ended');
  const module = `${fewColors(1000)}\nimport { writeFileSync } from 'node:fs';\nprocess.on('exit', () => writeFileSync(${JSON.stringify(marker)}, ''));`;
  writeFileSync(join(folder, 'long.mjs'), module.replace('mine/few-colors', 'mine/long'));
  const onprogress = ({ message }) => /cases/.test(message) && cancel.abort();
  const searching = use(
    'search',
    { properties: ['long.mjs'], only: ['mine/long'], seconds: 3000 },
    { signal: cancel.signal, onprogress },
  );
  await expect(searching).rejects.toThrow();
  expect(cancel.signal.aborted).toBe(true);
  await vi.waitFor(() => expect(existsSync(marker)).toBe(true), 20_000);
  expect((await result('list_routines', { only: 'graphColor' })).routines[0].signature).toContainEqual(
    expect.stringContaining('colors'),
  );
});

test('nothing outside its folder is run, also through a link', async () => {
  const ran = join(outside, 'ran');
  writeFileSync(
    join(outside, 'code.mjs'),
    `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(ran)}, '');`,
  );
  symlinkSync(join(outside, 'code.mjs'), join(folder, 'link.mjs'));
  const refused = await Promise.all([
    use('run_properties', { file: 'link.mjs' }),
    use('search', { targets: ['binding:../code.mjs'] }),
  ]);
  for (const one of refused)
    expect(one).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('outside the folders') }] });
  expect(existsSync(ran)).toBe(false);
});
