/**
 * Which of the `spoken` languages serves the first of these tags that any serves. It must have the
 * tag's language and script, so zh does not serve zh-TW. The tag's own region is best, and then none.
 */
export function firstSpoken(tags: readonly unknown[], spoken: readonly string[]): string {
  const offers = spoken.map((code) => ({ code, locale: new Intl.Locale(code) }));
  const tried = new Set<string>();
  for (const wanted of tags.flatMap(parsed)) {
    // A browser sends "zh" after "zh-TW" unasked, and it does not mean the other script.
    if (tried.has(wanted.baseName)) continue;
    tried.add(wanted.language);
    const { language, script } = wanted.maximize();
    const fit = offers.filter(({ locale }) => {
      const full = locale.maximize();
      return full.language === language && full.script === script;
    });
    const from = (region?: string) => fit.find(({ locale }) => locale.region === region);
    const best = from(wanted.region) ?? from(undefined) ?? fit[0];
    if (best) return best.code;
  }
  return "en";
}

function parsed(tag: unknown): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag as string)];
  } catch {
    return [];
  }
}
