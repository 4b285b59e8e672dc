import type { Command } from "../src/app/command.ts";
import { advance } from "./advance.ts";
import { campaign } from "./campaign/index.ts";
import { character } from "./character/index.ts";
import { date } from "./date.ts";
import { help } from "./help.ts";
import { log } from "./log.ts";
import { orders } from "./orders.ts";
import { party } from "./party.ts";
import { setDate } from "./set-date.ts";
import { undo } from "./undo.ts";
import { water } from "./water.ts";

/** This one list drives dispatch and registration. */
export const commands: readonly Command[] = [
  campaign,
  party,
  advance,
  undo,
  date,
  setDate,
  character,
  water,
  orders,
  log,
  help,
].flat();
