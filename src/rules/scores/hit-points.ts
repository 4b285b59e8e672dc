import { z } from "zod";
import type { Die } from "../dice.ts";

const hitDiceSchema = z.object({
  name: z.string(),
  count: z.int(),
  sides: z.int(),
  /** A lower face counts as this. */
  lowestFace: z.int(),
  /** Applied to each die before the bonus. */
  multiplier: z.int(),
  /** For each die. */
  bonus: z.int(),
  /** For the levels past the last die. */
  fixed: z.int(),
});

export const hitPointRollSchema = z.object({
  classes: z.array(hitDiceSchema.extend({ faces: z.array(z.int()), total: z.int() })),
  total: z.int(),
});

/** One class's hit points at one level. */
export type HitDice = z.infer<typeof hitDiceSchema>;
export type HitPointRoll = z.infer<typeof hitPointRollSchema>;

/** A die gives at least 1, whatever the penalty. Several classes give their average, rounded down. */
export function rollHitPoints(hitDice: readonly HitDice[], die: Die): HitPointRoll | undefined {
  if (hitDice.length === 0) return undefined;
  const classes = hitDice.map((dice) => {
    const faces = Array.from({ length: dice.count }, () => die(dice.sides));
    const points = faces.map((face) => Math.max(1, Math.max(face, dice.lowestFace) * dice.multiplier + dice.bonus));
    return { ...dice, faces, total: points.reduce((sum, gained) => sum + gained, dice.fixed) };
  });
  return { classes, total: Math.floor(classes.reduce((sum, { total }) => sum + total, 0) / classes.length) };
}
