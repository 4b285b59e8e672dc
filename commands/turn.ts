import { type Command, command } from "../src/app/command.ts";
import { choice, flag, integer, required } from "../src/app/options.ts";
import { passTime } from "../src/app/pass-time.ts";
import { DAY, TURN } from "../src/rules/clock.ts";
import { byTurns, TURN_ACTIONS } from "../src/rules/run.ts";
import { afterTurn } from "../src/views/delve.ts";

export const turn: Command = command({
  name: "turn",
  about: "Play a ten-minute dungeon turn",
  access: "gm",
  options: {
    action: required(choice("What the party does", TURN_ACTIONS)),
    turns: integer("How many turns (default: 1)", 1, DAY / TURN),
    noise: flag("They make a loud noise, which brings a check for wandering monsters each turn"),
  },
  run: (seat, { action, turns = 1, noise }) => passTime(seat, byTurns(seat, action, turns, noise), { show: afterTurn }),
});
