import { catalogue } from "../catalogue";

export const t = catalogue({
  en: () => import("./en"),
  zh: () => import("./zh"),
  es: () => import("./es"),
});
