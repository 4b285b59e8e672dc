import { z } from "zod";
import { DAY, type Minute, mod, timeOfDay, WATCH } from "./clock.ts";
import { changesBetween, changesSchema } from "./journal.ts";
import type { Kinds } from "./kinds.ts";
import { LIMITS } from "./limits.ts";
import { eachFact, type Narrator } from "./narration.ts";
import { type Character, isDown, isPresent } from "./party/character.ts";
import type { Play, Scene } from "./play.ts";
import type { Procedure } from "./setting.ts";
import { ordinal, rollCall } from "./text/words.ts";

/** The characters' ids for each of the calendar's guard watches, in its order. */
export const rosterSchema = z.array(z.array(z.int()).max(LIMITS.characters)).max(DAY / WATCH);
export type Roster = z.infer<typeof rosterSchema>;

export const guardFacts = [
  z.object({ kind: z.literal("roster-changed"), usual: z.boolean(), changes: changesSchema }),
  /** Only the watch log shows it. */
  z.object({ kind: z.literal("guard-posted"), at: z.int(), names: z.array(z.string()) }),
] as const;

/** Who stands a watch, given by its place in `calendar.guardWatches`. The usual roster deals out the night watches. */
export function guardsOf<K extends Kinds>({ campaign, setting }: Scene<K>, watch: number): Character<K>[] {
  const { roster } = campaign;
  const { guardWatches } = setting.calendar;
  if (!roster && !guardWatches[watch]?.night) return [];
  const fit = campaign.characters.filter((character) => isPresent(character) && !isDown(character));
  if (roster) return fit.filter(({ id }) => roster[watch]?.includes(id));
  const nights = guardWatches.filter(({ night }) => night);
  return fit.filter((_, place) => nights[place % nights.length] === guardWatches[watch]);
}

/** The place in `calendar.guardWatches` of the watch that holds this minute, if one does. */
export function guardWatchAt({ setting }: Scene, minute: Minute): number | undefined {
  const watch = setting.calendar.guardWatches.findIndex(({ from }) => mod(minute - from, DAY) < WATCH);
  return watch < 0 ? undefined : watch;
}

export function onGuard<K extends Kinds>(scene: Scene<K>, minute: Minute): Character<K>[] {
  const watch = guardWatchAt(scene, minute);
  return watch === undefined ? [] : guardsOf(scene, watch);
}

/** The watches that a character stands, by their places in `calendar.guardWatches`. */
export function watchesOf(scene: Scene, { id }: Character): number[] {
  const watches = [...scene.setting.calendar.guardWatches.keys()];
  return watches.filter((watch) => guardsOf(scene, watch).some((guard) => guard.id === id));
}

export function nightWatchesOf(scene: Scene, character: Character): number[] {
  return watchesOf(scene, character).filter((watch) => scene.setting.calendar.guardWatches[watch]?.night);
}

export function watchTitle(watch: number): string {
  return `${ordinal(watch + 1)} watch`;
}

export function guardNames(guards: readonly Character[]): string {
  return rollCall(guards.map(({ name }) => name)) || "nobody";
}

/** Posts guards on the watches given, and keeps the others as they stand. Null goes back to the usual roster. */
export function setRoster(play: Play, posts: readonly (readonly number[] | undefined)[] | null): void {
  const current = (): Character[][] => play.setting.calendar.guardWatches.map((_, watch) => guardsOf(play, watch));
  const inWords = (): Record<string, string> =>
    Object.fromEntries(
      current().map((guards, watch) => [watchTitle(watch), guards.map(({ name }) => name).join(", ")]),
    );
  const [before, wasUsual, usual] = [inWords(), play.campaign.roster === null, posts === null];
  const standing = play.campaign.roster ?? current().map((guards) => guards.map(({ id }) => id));
  play.campaign.roster = posts && standing.map((ids, watch) => [...(posts[watch] ?? ids)]);
  const changes = changesBetween(before, inWords());
  if (changes.length > 0 || usual !== wasUsual) play.tell({ kind: "roster-changed", usual, changes });
}

/** Notes who took each watch as it began, since the roster may be another by the time that the log is read. */
export const postGuards: Procedure = {
  elapse(play, to) {
    if (play.run?.turn) return;
    const { minute } = play.campaign;
    const { guardWatches } = play.setting.calendar;
    const time = timeOfDay(minute);
    let watch = 0;
    for (const { from } of guardWatches) {
      const at = minute + from - time + (from < time ? DAY : 0);
      const guards = at < to && guardsOf(play, watch);
      if (guards && guards.length > 0) play.tell({ kind: "guard-posted", at, names: guards.map(({ name }) => name) });
      watch++;
    }
  },
};

export const guardNarrator: Narrator = eachFact<typeof guardFacts>({
  "roster-changed": ({ usual, changes }) => {
    const posts = changes.map(({ what, to }) => `${what}, ${to || "nobody"}`).join("; ");
    return usual ? "🛡️ Back to the usual roster." : `🛡️ Guards posted: ${posts || "as they stood"}.`;
  },
  "guard-posted": () => [],
});
