import { nightWatchesOf } from "../guard.ts";
import type { Scene } from "../play.ts";
import type { Warning } from "../setting.ts";
import { count, rollCall } from "../text/words.ts";
import { gal, SKIN } from "../water/measure.ts";
import { STAY_IN_TOWN } from "../water/outlook.ts";
import { lacking, shareOut } from "../water/share.ts";
import { rationOf } from "../water/thirst.ts";
import { NEEDS, type Needy, type Traveller } from "./kinds.ts";
import { isUpTooLong } from "./sleep.ts";
import { dependants, inTown, thirstOf } from "./supplies.ts";

const FIND_WATER = { label: "Water is plentiful", command: "orders", options: { water: "plentiful" } };

function standsTwoWatches(scene: Scene<Needy>, character: Traveller): boolean {
  return scene.campaign.roster !== null && nightWatchesOf(scene, character).length > 1;
}

/** `nightMarch` is the minutes of the coming night that will be spent on the road. */
export function needWarnings(scene: Scene<Needy>, nightMarch = 0): Warning[] {
  const party = inTown(scene) ? [] : dependants(scene);
  const { rations } = scene.campaign.food;
  const thirsts = party.map((character) => thirstOf(scene, character));
  const [shares, short] = [shareOut(scene.campaign, thirsts), lacking(scene.campaign, thirsts)];
  const warnings: Warning[] = [];
  if (rations < party.length) {
    const why = `the food won't cover today, by ${count(party.length - rations, "ration")}`;
    warnings.push({ key: "food", why, offers: [STAY_IN_TOWN] });
  }
  if (short > 0) {
    const why = `the water won't cover today, by ${gal(short)}`;
    warnings.push({ key: "water", why, offers: [FIND_WATER, STAY_IN_TOWN] });
  }

  for (const { thirst, drunk } of shares) {
    const { id, name, con } = thirst.drinker;
    if (con > NEEDS.length) continue;
    const hungry = party.toSorted((a, b) => a.con - b.con).indexOf(thirst.drinker) >= rations;
    const sleepless = standsTwoWatches(scene, thirst.drinker) || isUpTooLong(thirst.drinker, nightMarch);
    const lacks = [hungry, drunk < SKIN, sleepless].filter(Boolean).length;
    if (con <= lacks)
      warnings.push({ key: `hardship:${id}`, why: `hardship could kill ${name} tonight, at Con ${con}` });
  }
  return warnings;
}

export function needCautions(scene: Scene<Needy>): string[] {
  const party = inTown(scene) ? [] : dependants(scene);
  const halved = party.some((character) => rationOf(scene.campaign, character) === "half");
  const sleepless = party.filter((character) => standsTwoWatches(scene, character)).map(({ name }) => name);
  return [
    ...(halved ? ["Half a skin of water costs as much Con as none."] : []),
    ...(sleepless.length > 0 ? [`Two night watches will cost ${rollCall(sleepless)} their sleep.`] : []),
  ];
}
