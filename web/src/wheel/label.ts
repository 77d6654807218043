/** Roughly, in ems: scripts beyond Latin, Greek and Cyrillic are square. */
function widthOf(letter: string): number {
  if (/[mwMW]|[^\0-\u052f]/u.test(letter)) return 1;
  return /[\sfijlrt.,'!]/.test(letter) ? 0.36 : /\p{Lu}/u.test(letter) ? 0.72 : 0.6;
}

/** As much of a name as fits in so many ems. */
export function shortened(name: string, ems: number): string {
  const letters = [...name];
  const width = () => letters.reduce((sum, letter) => sum + widthOf(letter), 0);
  if (width() <= ems) return name;
  while (width() > ems - 0.9) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
