import { act, type Played } from "./act.ts";
import { blankSecret, type Campaign } from "./campaign.ts";
import type { Minute } from "./clock.ts";
import { initialValues } from "./declarations.ts";
import type { Fate } from "./dice.ts";
import type { Refusal } from "./refusal.ts";
import type { Setting } from "./setting.ts";

/** A campaign before any die is rolled. It also stands in for one where `/date` or `/rules` finds none. */
export function blankCampaign(
  setting: Setting,
  name: string,
  seed: string,
  minute: Minute = setting.calendar.start,
): Campaign {
  return {
    name,
    setting: setting.id,
    minute,
    nextId: 1,
    house: {},
    ration: "full",
    stocks: [],
    food: { rations: 0, fodder: 0 },
    route: null,
    roster: null,
    events: [],
    timers: [],
    delve: null,
    warned: [],
    switches: initialValues(setting.switches),
    orders: initialValues(setting.orders),
    characters: [],
    paused: null,
    state: setting.blank().state,
    secret: blankSecret(setting, seed),
  };
}

export function startCampaign(blank: Campaign, setting: Setting, fate: Fate): Played | Refusal {
  return act(blank, setting, fate, (play) => {
    play.tell({ kind: "started", name: blank.name });
    setting.begin(play, 0);
  });
}
