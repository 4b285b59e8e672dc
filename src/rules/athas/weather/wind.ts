import type { Scene } from "../../play.ts";
import type { Athas } from "../kinds.ts";
import type { WindEffect } from "./schema.ts";
import { DUST_MILES, SILT_MILES } from "./tables.ts";

/** Ruling: the wind table is the silt's and the Valley's, so elsewhere rolled wind is only colour. */
export function windBites({ campaign, orders }: Scene<Athas>): boolean {
  const inland = orders.silt === "inland" && orders.region !== "valley";
  return !inland || campaign.state.weather.windSet || campaign.switches["inland-storms"] === "on";
}

export function windEffect(scene: Scene<Athas>): WindEffect {
  const { wind } = scene.campaign.state.weather;
  if (wind !== "storm" && wind !== "sirocco" && wind !== "ash-storm") return "none";
  if (!windBites(scene)) return "harmless";
  return wind === "storm" ? "slows" : "stops";
}

/** Whether the Gray Death blows where the party is. */
export function isDusty(scene: Scene<Athas>): boolean {
  return windBites(scene) && SILT_MILES[scene.orders.silt] <= DUST_MILES[scene.campaign.state.weather.wind];
}
