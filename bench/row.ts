/** A figure beside its baseline from the same run. */
export interface Comparison {
  work: string;
  measured: number;
  baseline: number;
  unit: string;
  /** The most that `measured / baseline` may be. */
  target: number;
}

export type Row = () => Promise<Comparison[]>;

export interface Sampling {
  warmUp: number;
  samples: number;
}

/** Each contender's median. They take turns, and turns at going first, so that a busy moment costs them all alike. */
export async function medians<Name extends string>(
  contenders: Record<Name, () => Promise<number> | number>,
  { warmUp, samples }: Sampling,
): Promise<Record<Name, number>> {
  const runs = (Object.keys(contenders) as Name[]).map((name) => ({ name, figures: [] as number[] }));
  for (let round = 0; round < warmUp + samples; round++) {
    const first = round % runs.length;
    for (const { name, figures } of [...runs.slice(first), ...runs.slice(0, first)]) {
      figures.push(await contenders[name]());
    }
  }
  const results = runs.map(({ name, figures }) => [name, figures.slice(warmUp).sort((a, b) => a - b)[samples >> 1]]);
  return Object.fromEntries(results);
}

/** Milliseconds. */
export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
