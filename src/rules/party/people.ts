import type { Kinds } from "../kinds.ts";
import type { Play, Scene } from "../play.ts";
import type { Refusal } from "../refusal.ts";
import type { Rolling } from "../scores/rolling.ts";
import type { Character, Size } from "./character.ts";

/** A character's race and calling as they were typed. */
export interface Background {
  race?: string | undefined;
  class?: string | undefined;
  level?: string | undefined;
  size?: Size | undefined;
  move?: number | undefined;
}

export interface Build extends Pick<Character, "race" | "classes" | "size" | "move"> {
  /** Each default that was used, for the reply to name. */
  defaults: string[];
}

/** What a setting knows about characters. */
export interface People<K extends Kinds = Kinds> {
  races: readonly string[];
  classes: readonly string[];
  gear: readonly string[];
  proficiencies: readonly string[];
  /** Whether a suit of metal armour matters here. */
  armor: boolean;
  /** How scores are rolled, where it is not 3d6 in order. */
  rolling?: Rolling;
  /** Checks a background. What is left out comes from `current` when editing, and otherwise from the defaults. */
  build(background: Background, current?: Character<K>): Build | Refusal;
  freshCondition(): K["condition"];
  /** For a character whose hit points are tracked. */
  maxHp(character: Character<K>): number;
  /** Sets current Con, with whatever follows from it but death. */
  setCon(character: Character<K>, con: number): void;
  /** A word or two each, for the party board: "forced march 2 days". */
  status(character: Character<K>, scene: Scene<K>): string[];
  /** The setting's own lines on the sheet. */
  sheet(character: Character<K>, scene: Scene<K>): string[];
  /** A character has died, gone away, been edited or been removed, so a saddle may need emptying. */
  changed?(play: Play<K>, character: Character<K>): void;
}
