import { pathToFileURL } from 'node:url';
import { serve } from '../subjects/library/worker/serve.ts';

// The worker's entry point. It joins the search loop to the libraries in one process.

await serve(async (module) => {
  // Loaded lazily: a worker that only replays cases starts much faster without the generators.
  const { searchTask } = await import('../engine/search/batch.ts');
  return searchTask((await import(pathToFileURL(module).href)).default);
});
