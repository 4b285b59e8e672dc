import { z } from "zod";
import { eachFact, type FactOf, type Narrator } from "../narration.ts";
import { ABILITIES } from "../party/character.ts";
import { aside, capitalise, count, signed } from "../text/words.ts";
import { type Draft, progressOf } from "./draft.ts";
import { type HitPointRoll, hitPointRollSchema } from "./hit-points.ts";
import { type Rolling, scoreText } from "./rolling.ts";

export const scoreFacts = [
  z.object({
    kind: z.literal("scores-rolled"),
    method: z.string(),
    race: z.string().nullable(),
    tries: z.int(),
    totals: z.array(z.int()),
  }),
  z.object({
    kind: z.literal("rolled-up"),
    who: z.int(),
    name: z.string(),
    scores: z.record(z.enum(ABILITIES), z.int()),
    hitPoints: hitPointRollSchema.nullable(),
  }),
] as const;

export function scoresRolled(rolling: Rolling, draft: Draft): FactOf<typeof scoreFacts> {
  const { method, lots } = progressOf(rolling, draft);
  const totals = lots.map(({ value }) => value);
  return { kind: "scores-rolled", method: method.name, race: draft.race ?? null, tries: draft.tries, totals };
}

export const scoreNarrator: Narrator = eachFact<typeof scoreFacts>({
  "scores-rolled": ({ method, race, tries, totals }) =>
    `🎲 Rolled scores${aside([method, ...(race ? [`${race} in ${count(tries, "try", "tries")}`] : [])])}: ${totals.join(", ")}.`,
  "rolled-up": ({ scores, hitPoints }) => [
    ABILITIES.map((ability) => scoreText(ability, scores[ability])).join(" · "),
    ...(hitPoints ? hitPointLines(hitPoints) : []),
  ],
});

function hitPointLines({ classes, total }: HitPointRoll): string[] {
  const lines = classes.map((dice) => {
    const { lowestFace, multiplier, bonus, fixed } = dice;
    const faces = dice.faces.map((face) => (face < lowestFace ? `${face} (counts as ${lowestFace})` : face));
    const working = [
      `${dice.count}d${dice.sides} → ${faces.join(", ")}`,
      multiplier !== 1 && `each ×${multiplier}`,
      bonus !== 0 && `${signed(bonus)} each for Con${bonus < 0 ? ", but at least 1" : ""}`,
      fixed !== 0 && `${signed(fixed)} for later levels`,
    ];
    return `🎲 ${capitalise(dice.name)} hit points: ${working.filter(Boolean).join("; ")} = ${dice.total}`;
  });
  return classes.length > 1 ? [...lines, `The average of the classes, rounded down, is ${total}.`] : lines;
}
