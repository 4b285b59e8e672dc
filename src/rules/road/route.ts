import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { sumOf } from "../lists.ts";
import type { Scene } from "../play.ts";
import type { Setting } from "../setting.ts";

/**
 * Distance is counted in whole parts of a mile, so fine that every setting's speed is a whole number of them a minute.
 * Whole numbers add up the same however the time is cut, where floats would drift.
 */
export const MILE = 43_200_000;

export const [MOST_LEGS, MOST_MILES] = [40, 100_000];

/** `ground` holds the orders that describe it. */
const legSchema = z.object({ left: z.int().positive(), ground: z.record(z.string(), z.string()) });
export type Leg = z.infer<typeof legSchema>;

export const routeSchema = z.object({
  to: z.string().max(LIMITS.nameLength).nullable(),
  /** The legs still ahead, the first being under foot. */
  legs: z.array(legSchema).min(1).max(MOST_LEGS),
  covered: z.int().min(0),
  /** The legs that are finished, nearest first, each with its length and all of its ground. */
  behind: z.array(legSchema).max(MOST_LEGS),
});

export type Route = z.infer<typeof routeSchema>;

export function distanceLeft(route: Route): number {
  return sumOf(route.legs, (leg) => leg.left);
}

export function groundOrders(setting: Setting): string[] {
  return Object.keys(setting.orders).filter((order) => setting.orders[order]?.ground);
}

/** The legs from here back to the start, nearest first. */
export function wayBack({ campaign: { route, orders }, setting }: Scene): Leg[] {
  if (!route) return [];
  const left = route.covered - sumOf(route.behind, (leg) => leg.left);
  const ground = Object.fromEntries(groundOrders(setting).map((order) => [order, orders[order] ?? ""]));
  return left > 0 ? [{ left, ground }, ...route.behind] : route.behind;
}
