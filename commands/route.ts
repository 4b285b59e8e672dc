import { type Command, command } from "../src/app/command.ts";
import { required, text, typed } from "../src/app/options.ts";
import { perform } from "../src/app/perform.ts";
import { LIMITS } from "../src/rules/limits.ts";
import type { Scene } from "../src/rules/play.ts";
import { readLegs } from "../src/rules/road/legs.ts";
import { clearRoute, setRoute } from "../src/rules/road/plan.ts";
import { cautions } from "../src/views/orders.ts";
import { say } from "../src/views/reply.ts";
import { legLines, routeCard } from "../src/views/route.ts";
import { onwardButton } from "../src/views/run-report.ts";

const routeSet = command({
  name: "route set",
  about: "Set out on a route. The terrain changes as the party goes",
  access: "gm",
  options: {
    legs: required(
      typed("In miles, leagues or hexes, each with its ground: 12 miles forest, 2 hexes mountains", {
        read: (legs, { setting }: Scene) => readLegs(legs, setting),
        maxLength: LIMITS.noteLength,
      }),
    ),
    to: text("Where it leads", LIMITS.nameLength),
  },
  run: (seat, { legs, to }) =>
    perform(seat, (play) => setRoute(play, legs, to ?? null), {
      show: (table) => ({ lines: [...legLines(table), ...cautions(table)], buttons: [onwardButton(table)] }),
    }),
});

const routeShow = command({
  name: "route show",
  about: "The legs ahead, and how far there is to go",
  access: "table",
  run: (seat) => say(routeCard(seat)),
});

const routeClear = command({
  name: "route clear",
  about: "Give up the route. The orders stand",
  access: "gm",
  run: (seat) => perform(seat, clearRoute),
});

export const route: Command[] = [routeSet, routeShow, routeClear];
