import { command } from "../src/app/command.ts";
import { declaredOptions, givenValues } from "../src/app/game-options.ts";
import { flag, integer, typed } from "../src/app/options.ts";
import { type Passage, passTime } from "../src/app/pass-time.ts";
import { readTime } from "../src/rules/calendar/read.ts";
import { DAY, nextBeat } from "../src/rules/clock.ts";
import { LIMITS } from "../src/rules/limits.ts";
import { refuse } from "../src/rules/refusal.ts";
import { byDays, byWatches, type Run, untilMinute } from "../src/rules/run.ts";
import { readTableRolls } from "../src/rules/water/table-rolls.ts";
import type { Trimmings } from "../src/views/action-report.ts";
import { afterTurn } from "../src/views/delve.ts";
import { advanceButton, type Table } from "../src/views/table.ts";

const advanceDay = command({
  name: "advance-day",
  about: "Play to the end of the day under the standing orders",
  access: "gm",
  options: {
    days: integer("How many days (default: 1)", 1, LIMITS.days),
    ...declaredOptions((setting) => setting.orders, ["activity", "shelter", "water"]),
    rolls: typed("Dark Sun: dice thrown at the table for the first midnight: Rikus 3, Neeva 5", {
      read: readTableRolls,
      maxLength: LIMITS.noteLength,
    }),
    preview: flag("Show you the outcome privately, and change nothing"),
  },
  run: (seat, { days = 1, rolls = [], preview, ...orders }) =>
    passTime(seat, { ...byDays(seat, days, givenValues(orders)), rolls }, { preview }),
});

function watchButtons(table: Table): Trimmings {
  const { minute, paused } = table.campaign;
  const next = { label: "Next watch", command: "advance-watch", minute, style: "main" } as const;
  return { buttons: paused ? [] : [next, { ...advanceButton(table), style: "plain" }] };
}

const advanceWatch = command({
  name: "advance-watch",
  about: "Play to the end of the watch, or to a time of day",
  access: "gm",
  options: {
    watches: integer("How many watches (default: 1)", 1, LIMITS.days * 6),
    until: typed("A time of day, such as 14:00", { read: readTime }),
    ...declaredOptions((setting) => setting.orders, ["activity"]),
  },
  run(seat, { watches, until, ...given }) {
    if (watches !== undefined && until !== undefined) return refuse("Give watches or until, not both.");
    const orders = givenValues(given);
    const run =
      until === undefined
        ? byWatches(seat, watches ?? 1, orders)
        : untilMinute(seat, nextBeat(seat.campaign.minute, DAY, until), orders);
    return passTime(seat, run, { show: watchButtons });
  },
});

const RESUMED: Record<Run["by"], Passage> = { day: {}, watch: { show: watchButtons }, turn: { show: afterTurn } };

const resume = command({
  name: "continue",
  partOf: "advance-day",
  about: "Goes on with a halted run",
  access: "gm",
  run(seat) {
    const { paused } = seat.campaign;
    if (!paused) return refuse("No run is waiting to go on. Use /advance-day.");
    return passTime(seat, paused, RESUMED[paused.by]);
  },
});

export const advance = [advanceDay, advanceWatch, resume];
