import type { OpenCampaign } from "../campaign.ts";
import { eatsRation, serveRations } from "../food.ts";
import { ordersOf, type Play, type Scene } from "../play.ts";
import type { Animal } from "./caravan/schema.ts";
import { FODDER } from "./caravan/species.ts";
import type { Athas, Athasian } from "./kinds.ts";

export function countsFood({ switches }: OpenCampaign<Athas>): boolean {
  return switches.supplies === "on";
}

export function hasHoney({ state, stocks }: OpenCampaign<Athas>): boolean {
  return (
    state.animals.some(({ kind }) => kind === "kank") ||
    stocks.some(({ portions }) => portions.some(({ liquid }) => liquid === "kank-honey"))
  );
}

export function livesOnHoney(scene: Scene<Athas>, character: Athasian): boolean {
  const { diet, activity } = ordersOf(scene, character);
  return diet === "honey" && activity !== "town" && hasHoney(scene.campaign);
}

export function isWeakened({ condition, scores }: Athasian): boolean {
  return condition.honeyDays > scores.con;
}

/** Pounds for today. Ruling: an animal grazes on the ground where the day ends. */
export function fodderFor({ orders }: Scene<Athas>, { kind }: Animal): number {
  const diet = FODDER[kind];
  return !diet || orders.activity === "town" || diet.grazes.includes(orders.terrain) ? 0 : diet.pounds;
}

/** The day's food, at midnight. Returns the animals that went hungry. */
export function serveMeals(play: Play<Athas>, present: readonly Athasian[]): Animal[] {
  const { campaign } = play;
  for (const character of present) {
    const { id: who, name, condition, scores } = character;
    condition.honeyDays = livesOnHoney(play, character) ? condition.honeyDays + 1 : 0;
    if (condition.honeyDays === scores.con + 1) play.tell({ kind: "athas:honey-sick", who, name, days: scores.con });
  }
  if (!countsFood(campaign)) return [];

  const { food } = campaign;
  const before = { ...food };
  const eaters = present.filter((character) => eatsRation(play, character));
  const unfed = serveRations(campaign, eaters);
  const hungry: Animal[] = [];
  for (const animal of campaign.state.animals.toSorted((a, b) => fodderFor(play, a) - fodderFor(play, b))) {
    const pounds = fodderFor(play, animal);
    if (pounds <= food.fodder) food.fodder -= pounds;
    else hungry.push(animal);
  }
  if (before.rations > food.rations || before.fodder > food.fodder) {
    play.tell({ kind: "athas:ate", before, after: { ...food } });
  }
  for (const { id: who, name } of [...unfed, ...hungry]) play.tell({ kind: "athas:hungry", who, name });
  return hungry;
}
