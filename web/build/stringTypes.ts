/** Writes src/locales/strings.d.ts, through which tsc checks every key and placeholder. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCALES, Locales } from "./fluent.ts";

const locales = new Locales();
locales.check();

function declared(area: string): string {
  const keys = [...locales.placeholders("en", area)].map(([key, names]) => {
    const union = names.map((name) => `"${name}"`).join(" | ");
    return `    "${key}": ${union || "never"};\n`;
  });
  return `declare module "strings:${area}" {
  export type Keys = {\n${keys.join("")}  };
  export const sources: import("./catalogue").Sources;
}\n`;
}

writeFileSync(
  join(LOCALES, "strings.d.ts"),
  `// Written by build/stringTypes.ts from the English Fluent files.
declare module "strings:languages" {
  const languages: Record<string, { name: string; tag: string }>;
  export default languages;
}
${locales.areas.map(declared).join("")}`,
);
