import { FluentBundle, type FluentResource } from "@fluent/bundle";

/** Compiled strings that are all in one language, and so follow its plurals. */
export type Layer = FluentResource & { code: string };
export type Format = (key: string, values?: Record<string, string | number>) => string;

/** Formats each string from the first layer that has it. */
export function formatter(layers: Layer[]): Format {
  const bundles = layers.map((layer) => {
    // Fluent would isolate every value, and its marks would be copied along with the text.
    const bundle = new FluentBundle(layer.code, { useIsolating: false });
    bundle.addResource(layer);
    return bundle;
  });
  return (key, values = {}) => {
    const bundle = bundles.find((each) => each.hasMessage(key));
    const safe = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? isolated(value) : value,
    ]);
    const pattern = bundle?.getMessage(key)?.value ?? "";
    return bundle?.formatPattern(pattern, Object.fromEntries(safe), []) ?? "";
  };
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolated, a name that runs from right to left leaves the sentence round it in order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
