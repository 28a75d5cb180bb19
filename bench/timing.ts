/** The value that `share` of the samples are at or under. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
}

/** The median time of `work` in milliseconds, over a second of calls that follows a second of warming up. */
export function medianMs(work: (call: number) => unknown): number {
  let calls = 0;
  const sample = (): number[] => {
    const times: number[] = [];
    for (const until = performance.now() + 1_000; performance.now() < until || times.length < 5;) {
      const began = performance.now();
      work(calls++);
      times.push(performance.now() - began);
    }
    return times;
  };
  sample();
  return percentile(sample(), 0.5);
}
