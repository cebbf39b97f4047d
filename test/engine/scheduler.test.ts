import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from '../../src/engine/scheduler.ts';

test('a long shrink that pauses leaves a search its share of the time', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const scheduler = new Scheduler(1);
  const steps: string[] = [];
  const step = (name: string) => {
    steps.push(name);
    now += 250;
  };
  const shrink = scheduler.run({ seconds: 0 }, async (pause) => {
    for (let done = 0; done < 100; done++) {
      step('shrink');
      await pause();
    }
  });
  const account = { seconds: 0 };
  const batches = Array.from({ length: 10 }, () => scheduler.run(account, async () => step('search')));
  await Promise.all([shrink, ...batches]);
  expect(steps.lastIndexOf('search')).toBeLessThan(25);
});
