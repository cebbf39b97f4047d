import { pathToFileURL } from 'node:url';
import { serve } from '../subjects/library/worker/serve.ts';

// The worker's entry point. It joins the search loop to the libraries in one process.

await serve(async (modules) => {
  const [module, ...files] = JSON.parse(modules) as [string, ...string[]];
  // Loaded lazily: a worker that only replays cases starts much faster without the generators.
  const { searchTask } = await import('../engine/search/batch.ts');
  const suite = (await import(pathToFileURL(module).href)).default;
  return searchTask(
    files.length > 0 ? await (await import('../property-files.ts')).withPropertyFiles(suite, files) : suite,
  );
});
