import { catalogue } from "../catalogue";

export const pieces = catalogue({
  en: () => import("./en"),
  zh: () => import("./zh"),
  es: () => import("./es"),
});
