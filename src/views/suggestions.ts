import { clip } from "../rules/text/words.ts";
import type { Reply, Suggestion } from "./reply.ts";

const [MOST_SUGGESTIONS, SUGGESTION_LENGTH] = [25, 100];

export function suggestions(offered: readonly (string | Suggestion)[]): Reply {
  const fitting = offered
    .map((each) => (typeof each === "string" ? { name: each, value: each } : each))
    .filter(({ value }) => value.trim() !== "" && value.length <= SUGGESTION_LENGTH)
    .slice(0, MOST_SUGGESTIONS);
  return {
    kind: "suggestions",
    suggestions: fitting.map(({ name, value }) => ({ name: clip(name, SUGGESTION_LENGTH), value })),
  };
}
