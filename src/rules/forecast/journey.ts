import { act } from "../act.ts";
import { blankSecret, type Campaign, type OpenCampaign } from "../campaign.ts";
import type { Values } from "../declarations.ts";
import { quickFate } from "../dice.ts";
import { LIMITS } from "../limits.ts";
import { isPresent } from "../party/character.ts";
import type { Scene } from "../play.ts";
import { type Refusal, refuse, refused } from "../refusal.ts";
import type { Setting } from "../setting.ts";
import { adopt, type Plan, PRESENT_PLAN } from "./plans.ts";

/** With neither a route nor a number of days. */
export const USUAL_DAYS = 7;

/** The days ahead under one plan, ready to be played again and again. */
export interface Journey {
  setting: Setting;
  plan: Plan;
  /** It ends sooner on arrival. */
  days: number;
  /** Whether the question was about the whole route. `days` is then only where it gives up. */
  toTheEnd: boolean;
  /** Never changed: each run plays a copy. */
  campaign: Campaign;
}

/** The type hides the secrets, and this drops them: a caller's `OpenCampaign` is usually a whole one. */
export function withoutSecrets(campaign: OpenCampaign): OpenCampaign {
  const { secret: _, ...open }: Partial<Campaign> & OpenCampaign = campaign;
  return open;
}

function countsSupplies({ campaign, setting }: Scene): boolean {
  return setting.water.counted(campaign) || setting.countsFood(campaign);
}

/** Whether anyone can go short. If not, only the time of arrival is in doubt. */
export function livesOnSupplies(scene: Scene): boolean {
  return scene.campaign.characters.some(isPresent) && countsSupplies(scene);
}

export function checkForecast(scene: Scene): Refusal | undefined {
  if (livesOnSupplies(scene)) return undefined;
  if (countsSupplies(scene)) return refuse("Nobody is here to make it. Add a character with /character add or /stats.");
  return scene.campaign.route
    ? undefined
    : refuse("This campaign counts no food or water, so there is only an arrival to forecast. Use /route set first.");
}

/** The orders that would put a party with a route on the road, away from any well. None if it is there already. */
export function settingOut({ campaign, setting }: Scene): Values {
  if (!campaign.route || campaign.orders.activity === "travel") return {};
  const { water } = setting.orders;
  return { activity: "travel", ...(water && { water: water.initial }) };
}

export function journeyAhead(scene: Scene, days?: number): Journey {
  const { setting } = scene;
  const open = withoutSecrets(scene.campaign);
  const { drinking } = setting.switches;
  const campaign: Campaign = {
    ...open,
    orders: { ...open.orders, ...settingOut(scene) },
    // Nobody is there to type /water drink.
    switches: { ...open.switches, ...(drinking && { drinking: drinking.initial }) },
    paused: null,
    // These only halt a run.
    events: [],
    timers: [],
    secret: blankSecret(setting, ""),
  };
  const toTheEnd = open.route !== null && days === undefined;
  return { setting, plan: PRESENT_PLAN, days: days ?? (toTheEnd ? LIMITS.days : USUAL_DAYS), toTheEnd, campaign };
}

export function onFullRations(journey: Journey): Journey {
  return replanned(journey, { orders: {}, ration: "full" }) ?? journey;
}

/** The same journey under another plan, unless the rules forbid it. */
export function replanned(journey: Journey, plan: Plan): Journey | undefined {
  const played = act(journey.campaign, journey.setting, quickFate(0), (play) => adopt(play, plan));
  return refused(played) ? undefined : { ...journey, plan, campaign: played.campaign };
}
