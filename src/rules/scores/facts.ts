import { z } from "zod";
import { eachFact, type Narrator } from "../narration.ts";

export const scoreFacts = [
  z.object({ kind: z.literal("scores-rolled"), method: z.string(), totals: z.array(z.int()) }),
] as const;

export const scoreNarrator: Narrator = eachFact<typeof scoreFacts>({
  "scores-rolled": ({ method, totals }) => `🎲 Rolled scores (${method}): ${totals.join(", ")}.`,
});
