import { z } from "zod";
import type { Values } from "../declarations.ts";
import { sumOf } from "../lists.ts";
import { eachFact, type Narrator } from "../narration.ts";
import { orderParty } from "../orders.ts";
import type { Play, Scene } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import { inMeasure, mapOf } from "./measure.ts";
import type { Leg } from "./route.ts";

export const routeFacts = [
  z.object({ kind: z.literal("route-set"), distance: z.int(), goal: z.string().nullable() }),
  z.object({ kind: z.literal("route-cleared"), goal: z.string().nullable() }),
] as const;

/** The orders that will be in force on each leg. Those under foot may have been changed since the route was set. */
export function ordersAlong(orders: Values, legs: readonly Leg[]): Values[] {
  let inForce = orders;
  return legs.map(({ ground }, place) => {
    if (place > 0) inForce = { ...inForce, ...ground };
    return inForce;
  });
}

/** Sets out: the party takes the first leg's ground, and its orders are to travel. */
export function setRoute(play: Play, legs: readonly Leg[], to: string | null): Refusal | undefined {
  const { campaign, setting } = play;
  campaign.route = { to, legs: structuredClone([...legs]), covered: 0, behind: [] };
  play.tell({ kind: "route-set", distance: sumOf(legs, ({ left }) => left), goal: to });
  const refusal = orderParty(play, { ...legs[0]?.ground, activity: "travel" });
  if (refusal) return refusal;

  for (const [place, orders] of ordersAlong(campaign.orders, legs).entries()) {
    const there: Scene = { campaign: { ...campaign, orders }, setting, run: null, orders };
    const weighed = setting.weighOrders?.(there, legs[place]?.ground ?? {});
    if (refused(weighed)) return refuse(`Leg ${place + 1}: ${weighed.reason}`);
  }
  return undefined;
}

export function clearRoute(play: Play): Refusal | undefined {
  const { route } = play.campaign;
  if (!route) return refuse("There is no route to clear. Set one with /route set.");
  play.campaign.route = null;
  play.tell({ kind: "route-cleared", goal: route.to });
  return undefined;
}

export const routeNarrator: Narrator = eachFact<typeof routeFacts>({
  "route-set": ({ distance, goal }, { setting }) =>
    `🧭 The route is ${inMeasure(distance, mapOf(setting).measure)}${goal ? ` to ${goal}` : ""}.`,
  "route-cleared": ({ goal }) => `🧭 The route${goal ? ` to ${goal}` : ""} is given up. The orders stand.`,
});
