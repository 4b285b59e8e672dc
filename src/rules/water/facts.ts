import { z } from "zod";
import { groupBy } from "../lists.ts";
import { eachFact, type Narrator, ofKind } from "../narration.ts";
import { aside, rollCall, spoken } from "../text/words.ts";
import { gal, gallons } from "./measure.ts";
import { ouncesIn, type Portion, portionSchema, type Ration, rationSchema } from "./stock.ts";

/** Absent for the party. */
const holder = { who: z.int().optional(), name: z.string().optional() };
const moved = { ...holder, portions: z.array(portionSchema), after: z.int() };

const stockFacts = [
  z.object({ kind: z.literal("water-added"), ...moved }),
  z.object({ kind: z.literal("water-removed"), ...moved }),
  z.object({
    kind: z.literal("water-given"),
    ...holder,
    portions: z.array(portionSchema),
    from: z.string().nullable(),
    to: z.string().nullable(),
  }),
  z.object({ kind: z.literal("water-filled"), before: z.int(), after: z.int() }),
  z.object({ kind: z.literal("ration-set"), ...holder, ration: rationSchema }),
] as const;

export const waterFacts = [
  ...stockFacts,
  z.object({
    kind: z.literal("drank"),
    who: z.int(),
    name: z.string(),
    ounces: z.int(),
    drunk: z.int(),
    need: z.int(),
    why: z.array(z.string()),
    left: z.int(),
  }),
] as const;

export const RATION_WORDS: Record<Ration, string> = {
  full: "full rations",
  half: "half rations",
  alternate: "alternate rations: all after a short day, and otherwise nothing",
  none: "dry rations: no water at all",
};

function stockName(name: string | undefined): string {
  return name === undefined ? "the party's stock" : `${name}'s stock`;
}

function amounts(portions: readonly Portion[]): string {
  return portions.map(({ ounces, liquid }) => `${gal(ounces)} of ${spoken(liquid)}`).join(" and ");
}

const stockNarrator = eachFact<typeof stockFacts>({
  "water-added": ({ portions, name, after }) => [
    `💧 Added ${amounts(portions)} to ${stockName(name)}.`,
    `Water: ${gallons(after - ouncesIn(portions))} → ${gal(after)}.`,
  ],
  "water-removed": ({ portions, name, after }) => [
    `Took ${amounts(portions)} from ${stockName(name)}.`,
    `Water: ${gallons(after + ouncesIn(portions))} → ${gal(after)}.`,
  ],
  "water-given": ({ portions, from, to }) =>
    `💧 ${from ?? "The party"} gave ${amounts(portions)} to ${to ?? "the party"}.`,
  "water-filled": ({ before, after }) =>
    after === 0
      ? "💧 Everyone drank their fill. The party has no skins or barrels to fill: load some with /water add."
      : [
          "💧 Everyone drank their fill, and every skin and barrel is full.",
          `Water: ${gallons(before)} → ${gal(after)}.`,
        ],
  "ration-set": ({ ration, name }) => `${name ?? "The party"} is on ${RATION_WORDS[ration]}.`,
});

export const waterNarrator: Narrator = {
  tell(facts, scene) {
    const drinks = ofKind(facts, "drank");
    const alike = groupBy(drinks, ({ ounces, drunk, need, why }) => [ounces, drunk, need, why].join());
    const lines = alike.map((group) => {
      const [{ ounces, drunk, need, why }] = group;
      const names = rollCall(group.map(({ name }) => name));
      const amount = `${gal(ounces)}${group.length > 1 ? " each" : ""}`;
      return `${drunk < need ? "💧" : "✅"} ${names} drank ${amount}: ${gallons(drunk)} of ${gal(need)} today${aside(why)}.`;
    });
    const last = drinks.at(-1);
    return [...stockNarrator.tell(facts, scene), ...lines, ...(last ? [`Water: ${gal(last.left)} left.`] : [])];
  },
};
