import type { Scene } from "../rules/play.ts";
import { spoken } from "../rules/text/words.ts";
import { md, type Text } from "./markdown.ts";

/** `stony barrens`, `shelter cave`: a terrain needs no label. */
export function orderText([name, value = ""]: [string, string | undefined]): string {
  return name === "terrain" ? spoken(value) : `${name} ${value}`;
}

/** The activity, the ground, and whatever else differs from the usual. */
export function ordersInBrief({ campaign, setting }: Scene): string {
  const { activity, ...others } = campaign.orders;
  const notable = Object.entries(others).filter(
    ([name, value]) => name === "terrain" || value !== setting.orders[name]?.initial,
  );
  const ration = campaign.ration === "full" ? [] : [`ration ${campaign.ration}`];
  return [activity, ...notable.map(orderText), ...ration].join(", ");
}

/** Those who follow orders of their own. */
export function ownOrders({ campaign }: Scene): string[] {
  return campaign.characters.flatMap(({ name, orders, dead }) =>
    orders && !dead ? `${name} keeps to their own: ${Object.entries(orders).map(orderText).join(", ")}.` : [],
  );
}

export function ordersInFull(scene: Scene): Text[] {
  const party = Object.entries(scene.campaign.orders).map(([name, value]) => md`${name}: **${value}**`);
  return [...party, ...ownOrders(scene), ...cautions(scene)];
}

export function cautions(scene: Scene): string[] {
  return (scene.setting.cautions?.(scene) ?? []).map((caution) => `⚠️ ${caution}`);
}
