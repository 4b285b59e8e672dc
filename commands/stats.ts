import { make } from "./stats/make.ts";
import { scores } from "./stats/scores.ts";

export const stats = [...scores, ...make];
