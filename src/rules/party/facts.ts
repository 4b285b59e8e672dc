import { z } from "zod";
import { changesSchema, listChanges } from "../journal.ts";
import { eachFact, type Narrator } from "../narration.ts";
import { aside } from "../text/words.ts";
import { gal } from "../water/measure.ts";

const member = { who: z.int(), name: z.string() };
const hitPoints = { ...member, amount: z.int(), from: z.int(), to: z.int(), max: z.int() };

export const partyFacts = [
  z.object({
    kind: z.literal("joined"),
    ...member,
    calling: z.string(),
    con: z.int(),
    hp: z.int().nullable(),
    defaults: z.array(z.string()),
  }),
  z.object({ kind: z.literal("edited"), ...member, changes: changesSchema }),
  z.object({ kind: z.literal("damaged"), ...hitPoints }),
  z.object({ kind: z.literal("healed"), ...hitPoints }),
  z.object({ kind: z.literal("revived"), ...member, con: z.int(), hp: z.int().nullable() }),
  z.object({ kind: z.literal("left"), ...member, water: z.int() }),
] as const;

export const partyNarrator: Narrator = eachFact<typeof partyFacts>({
  joined: ({ name, calling, con, hp, defaults }) => [
    `${name}${aside(calling ? [calling] : [])} joined the party: Con ${con}/${con}${hp ? `, HP ${hp}/${hp}` : ""}.`,
    ...(defaults.length > 0 ? [`By default: ${defaults.join(", ")}.`] : []),
  ],
  edited: ({ name, changes }) => `✏️ ${name}: ${listChanges(changes)}.`,
  damaged: ({ name, amount, from, to, max }) => `🩸 ${name} took ${amount} damage: HP ${from} → ${to} of ${max}.`,
  healed: ({ name, from, to, max }) => `❤️ ${name} healed ${to - from}: HP ${from} → ${to} of ${max}.`,
  revived: ({ name, con, hp }) => `✨ ${name} is back on their feet, with Con ${con}${hp ? ` and ${hp} HP` : ""}.`,
  left: ({ name, water }) => `${name} left the party.${water > 0 ? ` Their ${gal(water)} went into its stock.` : ""}`,
});
