import type { OpenCampaign } from "./campaign.ts";
import type { Kinds } from "./kinds.ts";
import type { Refusal } from "./refusal.ts";
import { findByName, fold, matching } from "./text/names.ts";

/** A page of `/rules`, in our own words. */
export interface Topic<K extends Kinds = Kinds> {
  /** Lower case with hyphens. */
  name: string;
  title: string;
  /** Other words that people look it up by. */
  aliases?: readonly string[];
  /** The title of the text that it comes from. */
  source: string;
  /** Built from the engine's own tables. Our readings begin `Ruling:`, and our numbers `House:`. */
  lines(campaign: OpenCampaign<K>): string[];
  /** The switches that bear on it, to be shown with their values. */
  switches?: readonly string[];
}

function wordsFor({ name, aliases = [] }: Topic): string[] {
  return [name, ...aliases];
}

/** By its name or an alias, or by a beginning that leads to one topic only. */
export function findTopic(topics: readonly Topic[], typed: string): Topic | Refusal {
  const wanted = fold(typed);
  const named = topics.find(({ name }) => fold(name) === wanted);
  const aliased = topics.find((topic) => wordsFor(topic).some((word) => fold(word) === wanted));
  const [only, another] = topics.filter((topic) => wordsFor(topic).some((word) => fold(word).startsWith(wanted)));
  return (
    named ??
    aliased ??
    (another ? undefined : only) ??
    findByName(typed, {
      among: topics,
      nameOf: ({ name }) => name,
      missing: (text) => `There is no rule called "${text}". /rules by itself lists them.`,
    })
  );
}

/** Those whose names hold the text come before those that have it in an alias or their title. */
export function topicsMatching(topics: readonly Topic[], typed: string): Topic[] {
  const holds = (...words: string[]): boolean => matching(words, typed).length > 0;
  const named = topics.filter(({ name }) => holds(name));
  return [...new Set([...named, ...topics.filter((topic) => holds(topic.title, ...wordsFor(topic)))])];
}
