import { z } from "zod";
import { DAY, type Minute, TURN } from "./clock.ts";
import type { Kinds } from "./kinds.ts";
import type { Scene } from "./play.ts";

export const TURN_ACTIONS = ["explore", "run", "search", "combat", "negotiate", "rest"] as const;
export type TurnAction = (typeof TURN_ACTIONS)[number];

export const runSchema = z.object({
  target: z.int(),
  by: z.enum(["day", "watch", "turn"]),
  /** What the party is doing, when it plays dungeon turns. */
  turn: z.enum(TURN_ACTIONS).nullable(),
  /** Each of its turns is loud. */
  noise: z.boolean().optional(),
  /** A run of several days halts before trouble as well as after it. */
  wary: z.boolean(),
  /** Dice thrown at the table for the next midnight. */
  rolls: z.array(z.object({ who: z.int(), name: z.string(), roll: z.int().positive() })),
});

/** One passage of time that the GM asked for. A halted one is kept for Continue. */
export interface Run<K extends Kinds = Kinds> extends z.infer<typeof runSchema> {
  /** These override the standing orders, for this run only. */
  orders: Partial<K["orders"]>;
}

export function untilMinute<K extends Kinds>(scene: Scene<K>, target: Minute, orders: Run<K>["orders"] = {}): Run<K> {
  const wary = target - scene.campaign.minute > DAY;
  return { target, by: "watch", turn: null, wary, rolls: [], orders };
}

export function byDays<K extends Kinds>(scene: Scene<K>, days: number, orders: Run<K>["orders"] = {}): Run<K> {
  const target = scene.setting.calendar.dayEnd(scene.campaign.minute) + (days - 1) * DAY;
  return { ...untilMinute(scene, target, orders), by: "day" };
}

export function byWatches<K extends Kinds>(scene: Scene<K>, watches: number, orders: Run<K>["orders"] = {}): Run<K> {
  let target = scene.campaign.minute;
  for (let watch = 0; watch < watches; watch++) target = scene.setting.calendar.watchEnd(target);
  return untilMinute(scene, target, orders);
}

export function byTurns<K extends Kinds>(scene: Scene<K>, turn: TurnAction, turns: number, noise = false): Run<K> {
  return { ...untilMinute(scene, scene.campaign.minute + turns * TURN), by: "turn", turn, noise };
}
