import type { OpenCampaign } from "./campaign.ts";
import type { Declaration, Declarations } from "./declarations.ts";
import { changesBetween } from "./journal.ts";
import type { Play } from "./play.ts";
import { refuse, refused } from "./refusal.ts";
import { houseRule, type Setting } from "./setting.ts";
import { readQuantity } from "./text/quantity.ts";

function wholeNumber(about: string, initial: number, [least, most]: [number, number], unit: RegExp): Declaration {
  return {
    about,
    values: [String(initial)],
    initial: String(initial),
    read(typed) {
      const quantity = readQuantity(typed, String(initial));
      if (refused(quantity)) return quantity;
      const { value } = quantity;
      if (Number.isInteger(value) && value >= least && value <= most && unit.test(quantity.unit)) return String(value);
      return refuse(`${about}: give a whole number from ${least} to ${most}.`);
    },
  };
}

/** The numbers that `/campaign rule` can replace in every setting. */
const COMMON_HOUSE = {
  torch: wholeNumber("Turns that a torch burns", 6, [1, 144], /^(turns?)?$/),
  lantern: wholeNumber("Turns that a lantern's flask burns", 24, [1, 144], /^(turns?)?$/),
  "wandering-monsters": wholeNumber("Chances in 6 of a wandering monster", 2, [0, 6], /^(in 6)?$/),
};

export function commonRule(campaign: OpenCampaign, name: keyof typeof COMMON_HOUSE): number {
  return Number(houseRule(campaign, COMMON_HOUSE, name));
}

export function houseOf(setting: Setting): Declarations {
  return { ...setting.house, ...COMMON_HOUSE };
}

/** With no value, the number goes back to ours. */
export function setHouseRule(play: Play, name: string, value: string | undefined): void {
  const { campaign } = play;
  const house = houseOf(play.setting);
  const before = houseRule(campaign, house, name);
  if (value === undefined || value === house[name]?.initial) delete campaign.house[name];
  else campaign.house[name] = value;
  const changes = changesBetween({ [name]: before }, { [name]: houseRule(campaign, house, name) });
  if (changes.length > 0) play.tell({ kind: "settings-changed", changes });
}
