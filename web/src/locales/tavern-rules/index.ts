import { catalogue } from "../catalogue";

export const rules = catalogue({
  en: () => import("./en"),
  zh: () => import("./zh"),
  es: () => import("./es"),
});
