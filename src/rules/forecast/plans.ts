import type { OpenCampaign } from "../campaign.ts";
import type { Values } from "../declarations.ts";
import { orderParty } from "../orders.ts";
import { isPresent } from "../party/character.ts";
import type { Play, Scene } from "../play.ts";
import type { Refusal } from "../refusal.ts";
import { setRation } from "../water/drink.ts";
import type { Ration } from "../water/stock.ts";
import { rationOf } from "../water/thirst.ts";

/** What would change. The present plan changes nothing. */
export interface Plan {
  orders: Values;
  /** For everyone, in place of any ration of their own. */
  ration: Ration | null;
}

export const PRESENT_PLAN: Plan = { orders: {}, ration: null };

const RATIONS_TRIED: readonly Ration[] = ["full", "half", "alternate"];

export function changesIn({ orders, ration }: Plan): number {
  return Object.keys(orders).length + (ration ? 1 : 0);
}

export function onlyRations(plan: Plan): boolean {
  return plan.ration !== null && changesIn(plan) === 1;
}

/** Every other mix of the orders that declare `plans` and of the rations, whether or not the rules allow it. */
export function otherPlans({ campaign, setting }: Scene): Plan[] {
  const rations = setting.water.counted(campaign) ? RATIONS_TRIED.filter((ration) => !allOn(ration, campaign)) : [];
  let plans: Plan[] = [null, ...rations].map((ration) => ({ orders: {}, ration }));
  for (const [name, { plans: values = [] }] of Object.entries(setting.orders)) {
    const others = values.filter((value) => value !== campaign.orders[name]);
    plans = plans.flatMap((plan) => [
      plan,
      ...others.map((value) => ({ ...plan, orders: { ...plan.orders, [name]: value } })),
    ]);
  }
  return plans.filter((plan) => changesIn(plan) > 0);
}

export function allOn(ration: Ration, campaign: OpenCampaign): boolean {
  return campaign.characters.filter(isPresent).every((character) => rationOf(campaign, character) === ration);
}

/** Makes a plan the standing orders. */
export function adopt(play: Play, { orders, ration }: Plan): Refusal | undefined {
  if (ration) setRation(play, ration);
  return Object.keys(orders).length > 0 ? orderParty(play, orders) : undefined;
}
