import type { Values } from "../rules/declarations.ts";
import type { Scene } from "../rules/play.ts";
import { inMeasure, mapOf } from "../rules/road/measure.ts";
import { ordersAlong } from "../rules/road/plan.ts";
import { distanceLeft, groundOrders } from "../rules/road/route.ts";
import { aside, spoken } from "../rules/text/words.ts";
import { card } from "./card.ts";
import { buttonRows } from "./controls.ts";
import { md, type Text } from "./markdown.ts";
import type { Message } from "./reply.ts";
import { onwardButton } from "./run-report.ts";
import type { Table } from "./table.ts";

/** The terrain, and whatever else differs from the usual. */
function groundInBrief({ setting }: Scene, orders: Values): string {
  const others = groundOrders(setting).filter(
    (order) => order !== "terrain" && orders[order] !== setting.orders[order]?.initial,
  );
  const notes = others.map((order) =>
    [order, "on"].includes(orders[order] ?? "") ? order : `${order}: ${spoken(orders[order] ?? "")}`,
  );
  return `${orders.terrain ? ` of ${spoken(orders.terrain)}` : ""}${aside(notes)}`;
}

export function legLines(scene: Scene): Text[] {
  const { route, orders } = scene.campaign;
  const { measure } = mapOf(scene.setting);
  const legs = route?.legs ?? [];
  return ordersAlong(orders, legs).map(
    (there, place) => md`${place + 1}. ${inMeasure(legs[place]?.left ?? 0, measure)}${groundInBrief(scene, there)}`,
  );
}

export function routeInBrief({ campaign: { route }, setting }: Scene): string[] {
  if (!route) return [];
  const { measure } = mapOf(setting);
  const behind = route.covered > 0 ? `, and ${inMeasure(route.covered, measure)} behind` : "";
  return [`🧭 ${inMeasure(distanceLeft(route), measure)} to ${route.to ?? "go"}${behind}.`];
}

export function routeCard(table: Table): Message {
  const lines = [...routeInBrief(table), ...legLines(table)];
  return card({
    title: "The route",
    lines: lines.length > 0 ? lines : ["There is none. A GM can set one with /route set."],
    rows: buttonRows(table.id, lines.length > 0 ? [onwardButton(table)] : []),
  });
}
