import { saveOf } from "./classes.ts";
import type { Athasian } from "./kinds.ts";

export function sheet(character: Athasian): string[] {
  return [`Save vs. poison or death: ${saveOf(character)}`];
}
