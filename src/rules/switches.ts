import type { Values } from "./declarations.ts";
import { changesBetween } from "./journal.ts";
import type { Play } from "./play.ts";

export function setSwitches(play: Play, given: Values): void {
  const { switches } = play.campaign;
  const changes = changesBetween(switches, { ...switches, ...given });
  Object.assign(switches, given);
  if (changes.length > 0) play.tell({ kind: "settings-changed", changes });
}
