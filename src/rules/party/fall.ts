import { z } from "zod";
import { eachFact, type Narrator } from "../narration.ts";
import type { Play } from "../play.ts";
import { gal } from "../water/measure.ts";
import { bequeath } from "../water/stock.ts";
import { type Character, isDown } from "./character.ts";

export const fallFacts = [
  z.object({ kind: z.literal("downed"), who: z.int(), name: z.string() }),
  z.object({ kind: z.literal("died"), who: z.int(), name: z.string(), cause: z.string().nullable(), water: z.int() }),
] as const;

/** `cause` completes "died of". */
export function die(play: Play, character: Character, cause: string | null): void {
  const { id: who, name } = character;
  Object.assign(character, { dead: true, sips: [] });
  play.tell({ kind: "died", who, name, cause, water: bequeath(play.campaign, who) });
  play.halt({ why: `${name} has died` });
  play.setting.people.changed?.(play, character);
}

/** Follows any harm: Con 0 is death, and at 0 hit points a character is down, for the GM to decide what then. */
export function afterHarm(play: Play, character: Character, wasDown: boolean, cause: string | null): void {
  if (character.con === 0) {
    die(play, character, cause);
  } else if (isDown(character) && !wasDown) {
    play.tell({ kind: "downed", who: character.id, name: character.name });
    play.halt({ why: `${character.name} is down` });
  }
}

export const fallNarrator: Narrator = eachFact<typeof fallFacts>({
  downed: ({ name }) => `🩸 ${name} is down. The GM decides what follows.`,
  died: ({ name, cause, water }) =>
    `💀 ${name} died${cause ? ` of ${cause}` : ""}.${water > 0 ? ` The party takes their ${gal(water)}.` : ""}`,
});
