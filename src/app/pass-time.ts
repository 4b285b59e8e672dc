import { setTimeout } from "node:timers/promises";
import { advance } from "../rules/advance.ts";
import { DAY, dayOf } from "../rules/clock.ts";
import { keyedFate } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { sumOf } from "../rules/lists.ts";
import { refuse, refused } from "../rules/refusal.ts";
import type { Run } from "../rules/run.ts";
import { recordChange } from "../store/changes.ts";
import type { Trimmings } from "../views/action-report.ts";
import { say } from "../views/reply.ts";
import { runReport } from "../views/run-report.ts";
import type { Table } from "../views/table.ts";
import { deed, type Outcome } from "./outcome.ts";
import { reseated, type Seat } from "./seat.ts";

const [MANY_FACTS, BREATH_MS] = [2000, 5];

export interface Passage {
  /** Shows the GM the outcome and stores nothing. The dice are keyed, so it is exact. */
  preview?: boolean | undefined;
  show?(table: Table): Trimmings;
}

export function passTime(seat: Seat, run: Run, { preview, show }: Passage = {}): Outcome {
  const { campaign, setting } = seat;
  if (run.target - campaign.minute > LIMITS.days * DAY)
    return refuse(`One advance covers at most ${LIMITS.days} days.`);
  if (dayOf(run.target) > setting.calendar.span[1]) return refuse("The calendar ends before then.");
  const played = advance(campaign, setting, keyedFate(campaign.secret), run);
  if (refused(played)) return played;

  const after = reseated(seat, played.campaign);
  if (preview) return say(...runReport(after, played, null));
  return deed((author) => {
    const change = recordChange(seat.db, seat.id, campaign, played, { ...author, rolled: true });
    return async () => {
      // Telling a long run is slow too, so other tables get a turn first.
      if (sumOf(played.stretches, ({ facts }) => facts.length) > MANY_FACTS) await setTimeout(BREATH_MS);
      return say(...runReport(after, played, change, show?.(after)));
    };
  });
}
