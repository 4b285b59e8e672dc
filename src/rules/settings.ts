import { athas } from "./athas/index.ts";
import type { Setting } from "./setting.ts";

/** The first is the default. */
export const SETTINGS: readonly [Setting, ...Setting[]] = [athas];

export function findSetting(id: string): Setting | undefined {
  return SETTINGS.find((setting) => setting.id === id);
}
