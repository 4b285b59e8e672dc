import { z } from "zod";
import { clockTime, NEVER } from "./clock.ts";
import { eachFact, type Narrator } from "./narration.ts";
import type { Procedure } from "./setting.ts";

/** `working` shows the dice, as in "1d10 → 1, on a 1". A setting adds one to `campaign.secret.encounters`. */
export const encounterSchema = z.object({ at: z.int(), working: z.string() });

export const encounterFacts = [
  encounterSchema.extend({ kind: z.literal("encounter") }),
  /** Always confided. `due` is when the encounter will come, or null if the check found nothing. */
  encounterSchema.extend({ kind: z.literal("encounter-check"), due: z.int().nullable() }),
] as const;

/** Springs each secret encounter on its minute. */
export const encounters: Procedure = {
  due: ({ campaign }) => campaign.secret.encounters.reduce((first, { at }) => Math.min(first, at), NEVER),
  run(play) {
    const { secret, minute } = play.campaign;
    for (const { at, working } of secret.encounters) if (at <= minute) play.tell({ kind: "encounter", at, working });
    secret.encounters = secret.encounters.filter(({ at }) => at > minute);
    play.halt({ why: "an encounter" });
  },
};

export const encounterNarrator: Narrator = eachFact<typeof encounterFacts>({
  encounter: ({ at, working }) => `⚔️ Encounter at ${clockTime(at)} (${working}).`,
  "encounter-check": ({ at, working, due }) =>
    `Encounter check at ${clockTime(at)}: ${working}. ${due === null ? "Nothing." : `It comes at ${clockTime(due)}.`}`,
});
