import type { Values } from "./declarations.ts";

/** A setting's facts carry its name, as in `athas:thirst`, so that they never clash with the common ones. */
export interface SettingFact {
  kind: `${string}:${string}`;
}

/** The types that a setting brings. The engine, the store and the shell see only these bounds. */
export interface Kinds {
  /** What the whole table may know. */
  state: unknown;
  /** What only the GM may know. */
  secret: unknown;
  /** What the setting tracks for each character. */
  condition: unknown;
  orders: Values;
  switches: Values;
  fact: SettingFact;
}
