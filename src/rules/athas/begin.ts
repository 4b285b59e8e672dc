import { dayOf } from "../clock.ts";
import type { Play } from "../play.ts";
import { freshPartyDay } from "./day.ts";
import type { Athas } from "./kinds.ts";
import { clearTallies } from "./midnight.ts";
import { rollAfresh } from "./weather/sky.ts";

export function blank(): Pick<Athas, "state" | "secret"> {
  return {
    state: {
      animals: [],
      vehicles: [],
      weather: {
        temperature: "cool",
        wind: "moderate",
        temperatureRoll: 7,
        windRoll: 7,
        temperatureSet: false,
        windSet: false,
      },
      decrees: [],
      day: freshPartyDay(),
      hindrance: null,
      dust: false,
      refuge: null,
    },
    secret: { decrees: [], siroccoEnds: null, balks: [] },
  };
}

export function begin(play: Play<Athas>, moved: number): void {
  const { characters, state, minute } = play.campaign;
  for (const { condition } of characters) if (condition.choking) condition.choking.next += moved;
  for (const animal of state.animals) if (animal.boltsAt !== null) animal.boltsAt += moved;
  // A correction of the hour alone must not wipe the day's march.
  if (dayOf(minute) !== dayOf(minute - moved)) clearTallies(play);
  rollAfresh(play);
}
