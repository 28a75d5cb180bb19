/** The value that `share` of the samples are at or under. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
}

/** On two cores, V8 is still compiling the engine after one second. */
const WARM_UP_MS = 3_000;
const SAMPLE_MS = 1_000;

/** The median time of `work` in milliseconds, once it is warmed up. */
export function medianMs(work: (call: number) => unknown): number {
  let calls = 0;
  const sample = (ms: number): number[] => {
    const times: number[] = [];
    for (const until = performance.now() + ms; performance.now() < until || times.length < 5;) {
      const began = performance.now();
      work(calls++);
      times.push(performance.now() - began);
    }
    return times;
  };
  sample(WARM_UP_MS);
  return percentile(sample(SAMPLE_MS), 0.5);
}
