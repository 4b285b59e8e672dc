import type { Stretch } from "../rules/act.ts";
import type { Scene } from "../rules/play.ts";
import { sumUp, tell } from "../rules/report.ts";
import { card, gmCard } from "./card.ts";
import { type Button, buttonRows } from "./controls.ts";
import type { Text } from "./markdown.ts";
import type { Message, Row } from "./reply.ts";
import type { Table } from "./table.ts";

/** What a command adds to the plain telling of its facts. */
export interface Trimmings {
  title?: string;
  /** Public, so never built from a secret. */
  lines?: readonly Text[];
  buttons?: readonly Button[];
}

export function actionReport(
  table: Table,
  told: readonly string[],
  { title, lines = [], buttons = [] }: Trimmings,
): Message {
  return card({ ...(title && { title }), lines: [...told, ...lines], rows: buttonRows(table.id, buttons) });
}

/** The private half of a report: none if there is nothing to confide. */
export function forTheGm(
  scene: Scene,
  stretches: readonly Stretch[],
  more: readonly Text[] = [],
  rows: Row[] = [],
): Message[] {
  const secrets = stretches.flatMap((stretch) => stretch.secrets);
  const lines = [...(stretches.length > 1 ? sumUp : tell)(secrets, scene), ...more];
  return lines.length > 0 ? [gmCard(lines, rows)] : [];
}
