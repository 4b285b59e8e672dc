import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { sumOf } from "../lists.ts";

/**
 * Distance is counted in whole parts of a mile, so fine that every setting's speed is a whole number of them a minute.
 * Whole numbers add up the same however the time is cut, where floats would drift.
 */
export const MILE = 43_200_000;

export const routeSchema = z.object({
  to: z.string().max(LIMITS.nameLength).nullable(),
  /** The legs still ahead, the first being under foot. `ground` holds the orders that describe it. */
  legs: z.array(z.object({ left: z.int().positive(), ground: z.record(z.string(), z.string()) })).min(1),
  covered: z.int().min(0),
});

export type Route = z.infer<typeof routeSchema>;

export function distanceLeft(route: Route): number {
  return sumOf(route.legs, (leg) => leg.left);
}
