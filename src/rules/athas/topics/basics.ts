import type { Topic } from "../../topic.ts";
import type { Athas } from "../kinds.ts";

export const BASIC_TOPICS: readonly Topic<Athas>[] = [];
