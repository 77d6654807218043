import "./theme.css";
import { type ComponentChild, render } from "preact";
import { loadStrings } from "../locales/language";
import { LostLanguage } from "./LostLanguage";
import { keepTapsSteady } from "./steadyTaps";
import { bearTranslation } from "./translator";

/** Starts a page once its strings have come. Where it cannot, public/doorman.js says why. */
export async function mount(page: ComponentChild): Promise<void> {
  if ("tooOld" in document.documentElement.dataset) return;
  try {
    await loadStrings();
  } catch {
    dispatchEvent(new Event("downloadlost"));
    return;
  }
  bearTranslation();
  keepTapsSteady();
  const root = document.createElement("div");
  root.id = "app";
  document.body.append(root);
  render(
    <>
      {page}
      <LostLanguage />
    </>,
    root,
  );
}
