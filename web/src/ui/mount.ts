import "./theme.css";
import { type ComponentChild, render } from "preact";
import { loadStrings } from "../locales/language";

/** Starts a page once its strings have come. */
export async function mount(page: ComponentChild): Promise<void> {
  await loadStrings();
  const root = document.createElement("div");
  root.id = "app";
  document.body.append(root);
  render(page, root);
}
