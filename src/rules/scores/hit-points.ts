import type { Die } from "../dice.ts";

/** One class's hit points at one level. */
export interface HitDice {
  name: string;
  count: number;
  sides: number;
  /** A lower face counts as this. */
  lowestFace: number;
  /** Applied to each die before the bonus. */
  multiplier: number;
  /** For each die. */
  bonus: number;
  /** For the levels past the last die. */
  fixed: number;
}

export interface RolledHitDice extends HitDice {
  faces: number[];
  total: number;
}

export interface HitPointRoll {
  classes: RolledHitDice[];
  total: number;
}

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
