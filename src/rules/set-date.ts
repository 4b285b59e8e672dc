import type { Minute } from "./clock.ts";
import { nextSeed } from "./dice.ts";
import { reschedule } from "./events/agenda.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { giveBack } from "./water/midnight.ts";
import { ouncesIn } from "./water/stock.ts";

/** Corrects the clock. Nothing is drunk or healed, and what was under way keeps the time that it had left. */
export function setDate(play: Play, minute: Minute): Refusal | undefined {
  const { campaign } = play;
  const moved = minute - campaign.minute;
  if (moved === 0) return refuse("That is the date and time already.");

  play.tell({ kind: "date-set", from: campaign.minute, to: minute });
  Object.assign(campaign, { minute, paused: null, delve: null, warned: [] });
  campaign.secret.encounters = [];
  reschedule(play);
  // Going back would otherwise replay dice that the table has seen.
  if (moved < 0) Object.assign(campaign.secret, { seed: nextSeed(campaign.secret.seed), salts: [] });
  // The day starts over, so what was drunk towards it goes back.
  for (const { drinker } of play.setting.water.needs(play)) giveBack(campaign, drinker, ouncesIn(drinker.sips));
  play.setting.begin(play, moved);
  return undefined;
}
