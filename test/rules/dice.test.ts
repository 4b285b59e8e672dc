import { expect, test } from "vitest";
import { keyedFate, seededDie, withNewLuck } from "../../src/rules/dice.ts";

const rollAt = (secret, minute) => keyedFate(secret)("thirst", 1, minute)(2 ** 30);

test("a reroll changes its own span, and leaves an earlier reroll standing", () => {
  const die = seededDie("luck");
  const once = withNewLuck({ seed: "0".repeat(32), salts: [] }, 0, 100, die);
  const twice = withNewLuck(once, 200, 300, die);
  expect(rollAt(twice, 250)).not.toBe(rollAt(once, 250));
  expect(rollAt(twice, 50)).toBe(rollAt(once, 50));
});

test("rerolling one span again and again keeps one salt", () => {
  const die = seededDie("luck");
  expect(withNewLuck(withNewLuck({ salts: [] }, 0, 100, die), 0, 100, die).salts).toHaveLength(1);
});
