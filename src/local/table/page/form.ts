import { type APILabelComponent, ComponentType, TextInputStyle } from "discord-api-types/v10";
import type { Form } from "../protocol.ts";
import { byId, type Child, element } from "./dom.ts";
import { menu } from "./message.ts";

const dialog = byId("form", HTMLDialogElement);

/** Like Discord, it sends only the fields that were filled in. */
export function openForm({ title, components }: Form, onSubmit: (answers: Record<string, string>) => void): void {
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: "form-title" }, title),
    ...components.filter((part) => part.type === ComponentType.Label).map(field),
    element(
      "div",
      { className: "row" },
      element("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      element("button", { className: "primary" }, "Submit"),
    ),
  );
  form.onsubmit = () => {
    const answers = [...new FormData(form)].filter((answer): answer is [string, string] => answer[1] !== "");
    onSubmit(Object.fromEntries(answers));
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}

function field({ label, description, component }: APILabelComponent): Child {
  return element("label", {}, label, description && element("small", {}, description), input(component));
}

function input(component: APILabelComponent["component"]): Child {
  const name = component.custom_id;
  if (component.type === ComponentType.StringSelect) {
    return Object.assign(menu(component), { name, required: component.required ?? true, ariaLabel: null });
  }
  if (component.type !== ComponentType.TextInput) return undefined;
  const { style, value = "", placeholder = "", required = true, min_length = 0, max_length = 4000 } = component;
  const properties = { name, value, placeholder, required, minLength: min_length, maxLength: max_length };
  return element(style === TextInputStyle.Paragraph ? "textarea" : "input", { ...properties, autocomplete: "off" });
}
