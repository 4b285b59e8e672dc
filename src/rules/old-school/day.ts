import { DAY, HOUR, type Minute, nextBeat, timeOfDay } from "../clock.ts";
import type { Scene } from "../play.ts";
import type { Procedure } from "../setting.ts";
import type { OldSchool } from "./kinds.ts";
import type { Orders } from "./orders.ts";
import { AFTER_LUNCH, blockEnd, DAWN, MAKING_CAMP, NOON, SETTING_OUT } from "./schedule.ts";

export const MOST_TRAVEL = 10 * HOUR;

export function freshDay(): OldSchool["state"]["today"] {
  return { travel: 0, forage: 0, hunt: 0, explore: 0, search: 0, city: 0, town: 0 };
}

/** Hours of travel past the eighth eat into the making of camp. */
function knockingOff({ activity, hours }: Orders): number {
  return activity === "travel" ? MAKING_CAMP + (Number(hours) - 8) * HOUR : MAKING_CAMP;
}

/** What the party is doing at this minute. `/advance-watch activity:travel` moves it in any block of the day. */
export function doing({ campaign, orders, run }: Scene<OldSchool>): Orders["activity"] | "delve" {
  if (run?.turn) return run.turn === "rest" ? "rest" : "delve";
  if (orders.activity === "travel") {
    if (campaign.state.today.travel >= MOST_TRAVEL) return "rest";
    if (run?.by === "watch" && run.orders.activity === "travel") return "travel";
  }
  const time = timeOfDay(campaign.minute);
  const working = (time >= SETTING_OUT && time < NOON) || (time >= AFTER_LUNCH && time < knockingOff(orders));
  return working ? orders.activity : "rest";
}

export function isMarching(scene: Scene<OldSchool>): boolean {
  return doing(scene) === "travel";
}

/** The next minute at which the party may turn to something else. */
export function nextChange(scene: Scene<OldSchool>): Minute {
  const { minute, state } = scene.campaign;
  const end = blockEnd(minute);
  if (!isMarching(scene)) return end;
  return Math.min(end, nextBeat(minute, DAY, knockingOff(scene.orders)), minute + MOST_TRAVEL - state.today.travel);
}

/** Keeps the day's tally. The others read it as a stretch begins, so this comes last among them. */
export const tally: Procedure<OldSchool> = {
  due: ({ campaign }) => nextBeat(campaign.minute, DAY, DAWN),
  run({ campaign }) {
    campaign.state.today = freshDay();
  },
  elapse(play, to) {
    const { minute, state } = play.campaign;
    const activity = doing(play);
    if (activity === "rest" || activity === "delve") return;
    state.today[activity] += to - minute;
    if (activity !== "travel") return;
    if (play.orders.forage === "on") state.today.forage += to - minute;
    if (state.today.travel === MOST_TRAVEL) play.tell({ kind: "old-school:ten-hours", at: to });
  },
};
