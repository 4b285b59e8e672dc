import { type Chosen, declare } from "../declarations.ts";

export const ORDERS = {
  activity: declare({
    about: "What the day is spent on",
    values: ["travel", "work", "rest", "town"],
    initial: "travel",
    personal: true,
  }),
  shelter: declare({
    about: "What keeps the sun off",
    values: ["none", "shade", "argosy", "building", "cave"],
    initial: "none",
    personal: true,
  }),
  water: declare({
    about: "Carried, or plentiful at a well or an oasis",
    values: ["carried", "plentiful"],
    initial: "carried",
    personal: true,
  }),
};

export type Orders = Chosen<typeof ORDERS>;

/** Town is rest in a building, with plentiful water and food. */
export function shelterOf(orders: Orders): Orders["shelter"] {
  return orders.activity === "town" ? "building" : orders.shelter;
}

export function isAtWell(orders: Orders): boolean {
  return orders.activity === "town" || orders.water === "plentiful";
}
