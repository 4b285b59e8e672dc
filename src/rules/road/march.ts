import { z } from "zod";
import { clockTime, type Minute } from "../clock.ts";
import type { Fact } from "../facts.ts";
import type { Kinds } from "../kinds.ts";
import { groupBy, lastOf, sumOf } from "../lists.ts";
import { type Narrator, ofKind } from "../narration.ts";
import type { Play } from "../play.ts";
import type { Procedure } from "../setting.ts";
import { aside } from "../text/words.ts";
import { STAY_IN_TOWN } from "../water/outlook.ts";
import { inMeasure, type Measure } from "./measure.ts";
import { distanceLeft, wayBack } from "./route.ts";

/** How the party moves from the present minute. */
export interface Stride {
  /** Whole parts of a mile a minute, or 0 when it stands still. */
  speed: number;
  /** The next minute at which the speed may change of itself, such as the end of the marching hours. */
  until: Minute;
  /** As in "12 miles of stony barrens". */
  ground: string;
  /** The working: who sets the pace, and what slows it. */
  why: string;
}

export const marchFacts = [
  z.object({
    kind: z.literal("marched"),
    from: z.int(),
    to: z.int(),
    distance: z.int(),
    ground: z.string(),
    why: z.string(),
    /** What is left of the route, if there is one. */
    left: z.int().nullable(),
    goal: z.string().nullable(),
  }),
  z.object({ kind: z.literal("arrived"), at: z.int(), goal: z.string().nullable() }),
] as const;

/** Moves the party along its route at the setting's speed. Dungeon turns cover no miles. */
export function march<K extends Kinds>(strideOf: (play: Play<K>) => Stride): Procedure<K> {
  return {
    due(play) {
      const { speed, until } = strideOf(play);
      const leg = play.campaign.route?.legs[0];
      if (!leg || speed === 0 || play.run?.turn) return until;
      return Math.min(until, play.campaign.minute + Math.ceil(leg.left / speed));
    },
    elapse(play, to) {
      const { speed, ground, why } = strideOf(play);
      if (speed === 0 || play.run?.turn) return;
      const { route, minute: from } = play.campaign;
      const leg = route?.legs[0];
      const distance = Math.min(speed * (to - from), leg?.left ?? Number.POSITIVE_INFINITY);
      if (route && leg) {
        leg.left -= distance;
        route.covered += distance;
      }
      const left = route && distanceLeft(route);
      play.tell({ kind: "marched", from, to, distance, ground, why, left, goal: route?.to ?? null });
    },
    run: takeNextLeg,
  };
}

function takeNextLeg(play: Play): void {
  const { campaign } = play;
  const { route } = campaign;
  if (route?.legs[0]?.left !== 0) return;
  route.behind = wayBack(play);
  route.legs.shift();
  if (route.legs[0]) {
    play.reorder(route.legs[0].ground);
    return;
  }
  campaign.route = null;
  play.reorder({ activity: "rest" });
  play.tell({ kind: "arrived", at: campaign.minute, goal: route.to });
  play.halt({
    why: `the party has reached ${route.to ?? "the end of its route"}`,
    offers: [STAY_IN_TOWN],
  });
}

export function marchNarrator(measure: Measure): Narrator {
  const narrate = (facts: readonly Fact[], working: boolean): string[] => {
    const marched = ofKind(facts, "marched");
    const lines = groupBy(marched, ({ ground, why }) => (working ? `${ground}/${why}` : ground)).map((steps) => {
      const { ground, why } = lastOf(steps);
      const distance = sumOf(steps, (step) => step.distance);
      return `🥾 ${inMeasure(distance, measure)} of ${ground}${aside(working && why ? [why] : [])}.`;
    });
    const last = marched.at(-1);
    if (last?.left) lines.push(`🧭 ${inMeasure(last.left, measure)} to ${last.goal ?? "go"}.`);
    for (const { at, goal } of ofKind(facts, "arrived")) {
      lines.push(`🏁 Reached ${goal ?? "the end of the route"} at ${clockTime(at)}. The orders are now to rest.`);
    }
    return lines;
  };
  return { tell: (facts) => narrate(facts, true), sumUp: (facts) => narrate(facts, false) };
}
