import { command } from "../src/app/command.ts";
import { moment } from "../src/app/game-options.ts";
import { required } from "../src/app/options.ts";
import { perform } from "../src/app/perform.ts";
import { minuteOf } from "../src/rules/calendar/read.ts";
import { timeOfDay } from "../src/rules/clock.ts";
import { setDate as correct } from "../src/rules/set-date.ts";
import { code, md } from "../src/views/markdown.ts";
import { PARTY_BUTTON, today } from "../src/views/table.ts";

export const setDate = command({
  name: "set-date",
  about: "Correct the date or time. Nothing is drunk or healed",
  access: "gm",
  options: { date: required(moment("A date, a time or both, such as tomorrow 14:00")) },
  run(seat, { date }) {
    const minute = minuteOf(date, timeOfDay(seat.setting.calendar.start));
    const downtime = md`-# Nothing was drunk or healed. For downtime, use ${code("/advance-day activity:town")}.`;
    return perform(seat, (play) => correct(play, minute), {
      show: (table) => ({
        title: today(table),
        lines: minute > seat.campaign.minute ? [downtime] : [],
        buttons: [PARTY_BUTTON],
      }),
    });
  },
});
