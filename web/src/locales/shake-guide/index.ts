import { catalogue } from "../catalogue";

export const guide = catalogue({
  en: () => import("./en"),
  zh: () => import("./zh"),
  es: () => import("./es"),
});
