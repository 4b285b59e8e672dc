import type { Values } from "./declarations.ts";
import { changesBetween } from "./journal.ts";
import type { Character } from "./party/character.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse, refused } from "./refusal.ts";
import { anyOf } from "./text/words.ts";

export function orderParty(play: Play, given: Values): Refusal | undefined {
  const before = { ...play.campaign.orders };
  play.reorder(given);
  // The GM's latest word also outranks the orders of a run that is waiting for Continue.
  for (const name of Object.keys(given)) delete play.campaign.paused?.orders[name];
  const weighed = play.setting.weighOrders?.(play, given);
  if (refused(weighed)) return weighed;
  const changes = changesBetween(before, play.campaign.orders);
  if (changes.length > 0) play.tell({ kind: "orders-changed", changes });
  return undefined;
}

/** An order that matches the party's puts the member back in step with it. */
export function orderMember(play: Play, character: Character, given: Values): Refusal | undefined {
  const { campaign, setting } = play;
  const personal = Object.keys(setting.orders).filter((name) => setting.orders[name]?.personal);
  const shared = Object.keys(given).find((name) => !personal.includes(name));
  if (shared) {
    const own = personal.length > 0 ? ` One member may have their own ${anyOf(personal)}.` : "";
    return refuse(`The order ${shared} is the whole party's, and a GM's to give.${own}`);
  }

  const before = { ...campaign.orders, ...character.orders };
  const own = Object.entries({ ...character.orders, ...given }).filter(
    ([name, value]) => !(name in given) || value !== campaign.orders[name],
  );
  character.orders = own.length > 0 ? Object.fromEntries(own) : null;
  const weighed = setting.weighOrders?.(play, given);
  if (refused(weighed)) return weighed;
  const changes = changesBetween(before, { ...before, ...given });
  if (changes.length > 0) play.tell({ kind: "orders-changed", changes, who: character.id, name: character.name });
  return undefined;
}
