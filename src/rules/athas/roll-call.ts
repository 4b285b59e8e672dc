import { groupBy, lastOf } from "../lists.ts";
import { count, rollCall } from "../text/words.ts";

interface Named {
  name: string;
}

/** Three or more numbered in a row share a name: `Kank 1–8, Boulder`. */
export function herdCall(all: readonly string[]): string {
  const runs = groupBy(
    all.map((name, place) => {
      const [, stem, number] = /^(.* )(\d+)$/.exec(name) ?? [];
      return { name, number, run: stem ? `${stem}${Number(number) - place}` : `/${place}` };
    }),
    ({ run }) => run,
  );
  return rollCall(
    runs.flatMap((run) => {
      const unbroken = Number(lastOf(run).number) - Number(run[0].number) === run.length - 1;
      return run.length > 2 && unbroken ? `${run[0].name}–${lastOf(run).number}` : run.map(({ name }) => name);
    }),
  );
}

export function names(facts: readonly Named[]): string {
  return herdCall([...new Set(facts.map(({ name }) => name))]);
}

/** `Kank 1 → 4, Kank 2 → 17`. */
export function rolls(facts: readonly (Named & { roll: number })[]): string {
  return rollCall(facts.map(({ name, roll }) => `${name} → ${roll}`));
}

/** `Rikus (4 vs 13), Kank 2 (17 vs 11)`. */
export function checks(facts: readonly (Named & { roll: number; target: number })[]): string {
  return rollCall(facts.map(({ name, roll, target }) => `${name} (${roll} vs ${target})`));
}

/** For a digest: `Rikus, Neeva on 3 days; Agis on 1 day`. */
export function onDays(facts: readonly (Named & { who: number })[]): string {
  const members = groupBy(facts, ({ who }) => who).map((own) => ({ name: own[0].name, days: own.length }));
  return groupBy(members, ({ days }) => days)
    .map((alike) => `${names(alike)} on ${count(alike[0].days, "day")}`)
    .join("; ");
}

/** One line about all of the facts, or none if there are none. */
export function lineFor<F>(facts: readonly F[], word: (facts: [F, ...F[]]) => string): string[] {
  return facts.length > 0 ? [word(facts as [F, ...F[]])] : [];
}
