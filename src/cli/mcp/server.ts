import { resolve } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/server';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { DEFAULT_STORE } from '../../model/finding.ts';
import { Confinement } from './confinement.ts';
import { type Job, runJob } from './job.ts';
import { TOOLS } from './tools.ts';

interface Settings {
  readonly folders: readonly string[];
  readonly store?: string | undefined;
  readonly version: string;
}

/** Serves the tools on standard input and output, until the client leaves or `signal` fires. */
export async function serveMcp({ folders: given, store, version }: Settings, signal: AbortSignal): Promise<void> {
  const { folders } = new Confinement(given.length > 0 ? given : ['.']);
  const place = { folders, store: store ? resolve(store) : resolve(folders[0]!, DEFAULT_STORE) };
  process.chdir(folders[0]!);
  const instructions = `Property-based tests for the Scotch graph partitioner. Paths start from ${folders[0]}, and must lie in ${folders.join(' or ')}. The first use of a target may build it, which takes a minute.`;
  // The bundle would move a plain import to its top, where every command would load it.
  const sdk = await import('@modelcontextprotocol/server');
  const { serveStdio } = await import('@modelcontextprotocol/server/stdio');
  const { close } = serveStdio(() =>
    withTools(new sdk.McpServer({ name: 'scotch-check', version }, { instructions }), place),
  );
  signal.addEventListener('abort', () => void close());
}

function withTools(server: McpServer, place: Pick<Job, 'folders' | 'store'>): McpServer {
  for (const [tool, { description, input, output, readOnly = false }] of Object.entries(TOOLS)) {
    const schemas = { inputSchema: toStandardJsonSchema(input), outputSchema: toStandardJsonSchema(output) };
    server.registerTool(
      tool,
      { description, ...schemas, annotations: { readOnlyHint: readOnly } },
      async (given, { mcpReq }) => {
        const progressToken = mcpReq._meta?.progressToken;
        let progress = 0;
        const onProgress = (message: string) => {
          if (progressToken === undefined || mcpReq.signal.aborted) return;
          const params = { progressToken, progress: ++progress, message };
          mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
        };
        const end = await runJob({ tool, input: given, ...place }, mcpReq.signal, onProgress);
        return end.kind === 'failed'
          ? { isError: true, content: [{ type: 'text', text: end.message }] }
          : { structuredContent: end.output, content: [{ type: 'text', text: JSON.stringify(end.output) }] };
      },
    );
  }
  return server;
}
