import type { Topic } from "../../topic.ts";
import type { Athas } from "../kinds.ts";
import { CHARACTER_TOPICS } from "./characters.ts";
import { SKY_TOPICS } from "./sky.ts";
import { WATER_TOPICS } from "./water.ts";

export const BASIC_TOPICS: readonly Topic<Athas>[] = [...WATER_TOPICS, ...SKY_TOPICS, ...CHARACTER_TOPICS];
