import type { z } from "zod";
import type { Calendar } from "./calendar/calendar.ts";
import type { OpenCampaign } from "./campaign.ts";
import type { Minute } from "./clock.ts";
import type { Declarations, Values } from "./declarations.ts";
import type { Fact } from "./facts.ts";
import type { Kinds } from "./kinds.ts";
import type { Narrator } from "./narration.ts";
import type { Character } from "./party/character.ts";
import type { People } from "./party/people.ts";
import type { Halt, Play, Scene } from "./play.ts";
import type { Offer, Refusal } from "./refusal.ts";
import type { MapRules } from "./road/measure.ts";
import type { Topic } from "./topic.ts";
import type { WaterRules } from "./water/thirst.ts";

/** One thing that the clock does, such as weather, the march or thirst. */
export interface Procedure<K extends Kinds = Kinds> {
  /** The next minute at which it has work, or `NEVER`. The present minute means at once, and `run` must clear that. */
  due?(play: Play<K>): Minute;
  run?(play: Play<K>): void;
  /** Time passes from the present minute up to `to`. Two short stretches must have the effect of one long one. */
  elapse?(play: Play<K>, to: Minute): void;
}

export interface WeatherRules<K extends Kinds = Kinds> {
  /** The first line alone goes on the party board. */
  now(scene: Scene<K>): string[];
  /** For the GM. `play` is a copy, to be thrown away. */
  ahead(play: Play<K>, days: number): string[];
  /** A few words for the watch log. `facts` are the public ones of that minute's day and the days beside it, in order. */
  at?(minute: Minute, facts: readonly Fact<K>[], scene: Scene<K>): string | undefined;
  /** The options of `/weather set`. */
  options: Declarations;
  /** `day` is counted from the epoch, and is today or later. Coming weather is confided, not told. */
  set(play: Play<K>, given: Values, day: number): Refusal | undefined;
}

/** A lasting danger. It halts a wary run once, and again only after it has cleared. */
export interface Warning extends Halt {
  key: string;
}

/** A world to play in: its tables, its procedures and its words. */
export interface Setting<K extends Kinds = Kinds> {
  id: string;
  title: string;
  calendar: Calendar<K>;
  switches: Declarations;
  /** Every setting has `activity`, with `travel`, `rest` and `town` among its values. */
  orders: Declarations;
  /** The numbers of our own that `/campaign rule` can replace. */
  house: Declarations;
  schemas: { [Part in "state" | "secret" | "condition" | "fact"]: z.ZodType<K[Part]> };
  blank(): { state: K["state"]; secret: K["secret"] };
  /** Sets the scene afresh at the present minute, for a new campaign or a corrected date. `moved` is by how much. */
  begin(play: Play<K>, moved: number): void;
  /** What is due in the same minute runs in this order. */
  procedures: readonly Procedure<K>[];
  /** A report reads in this order. */
  narrators: readonly Narrator<K>[];
  topics: readonly Topic<K>[];
  people: People<K>;
  water: WaterRules<K>;
  weather?: WeatherRules<K>;
  /** Where its routes differ from the usual: spoken of in miles, with leagues of three and hexes of five. */
  map?: Partial<MapRules>;
  /** How far the party gets in a dungeon turn while mapping, if not the usual 120 feet. */
  feetATurn?(scene: Scene<K>): number;
  /** The pounds of fodder that a day takes under the orders in force. A setting without it keeps no fodder. */
  fodderADay?(scene: Scene<K>): number;
  /** Whether a character who is out of town lives on something other than rations. */
  needsNoRation?(scene: Scene<K>, character: Character<K>): boolean;
  /** Whether rations are eaten and counted. */
  countsFood(campaign: OpenCampaign<K>): boolean;
  /** How many animals the party has, in a setting that keeps any. */
  countAnimals?(campaign: OpenCampaign<K>): number;
  /** What the coming day threatens. */
  warnings(scene: Scene<K>): Warning[];
  /** Refuses what the rules forbid, or offers what goes with it. `scene` has the `given` orders in force already. */
  weighOrders?(scene: Scene<K>, given: Partial<K["orders"]>): Refusal | Offer[];
  /** Further lines for the party board, such as animals and wagons. */
  board?(scene: Scene<K>): string[];
  /** Halts that nobody has settled, such as choking or a broken wagon. Each run's report and the board repeat them. */
  unsettled?(scene: Scene<K>): Halt[];
  /** What is allowed but unwise, such as an overloaded caravan. */
  cautions?(scene: Scene<K>): string[];
  /** How a forecast answers a halt in the GM's place, and the sentences that own up to it. */
  unattended?: { assumptions(scene: Scene<K>): string[]; decide(play: Play<K>): void };
}

/** The GM's figure for a House number, or else ours. */
export function houseRule<D extends Declarations>(campaign: OpenCampaign, house: D, name: keyof D & string): string {
  return campaign.house[name] ?? (house[name] as D[string]).initial;
}
