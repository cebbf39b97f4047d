import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { privateApt } from '../../src/targets/apt/private-apt.ts';
import { systemRepositories } from '../../src/targets/apt/sources.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { temporaryFolder } from './fixtures/sandbox.ts';

test('a broken third-party repository does not stop a download', async (context) => {
  optionalTool(context, 'apt');
  const server = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const broken = { uris: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, suites: 'a', components: 'b' };
  const scratch = temporaryFolder();
  const workspace = { output: scratch, scratch, signal: context.signal, onProgress: () => {} };
  const apt = privateApt(workspace, ['deb', 'deb-src'], [broken, ...systemRepositories()]);

  expect(await apt('download', 'm4')).toEqual([expect.stringMatching(/m4_.*\.deb$/)]);
  await expect(apt('download', 'm4=0')).rejects.toThrow(broken.uris);
});
