/** Roughly: scripts beyond Latin, Greek and Cyrillic are square. */
function emsOf(letter: string): number {
  if (/[mwMW]|[^\0-\u052f’]/u.test(letter)) return 1;
  return /[\sfijlrt.,’!]/.test(letter) ? 0.36 : /\p{Lu}/u.test(letter) ? 0.72 : 0.6;
}

const width = (letters: string[]) => letters.reduce((sum, letter) => sum + emsOf(letter), 0);

/** Props for a line whose type shrinks, down to a point, until it fits its column. */
export function fitted(text: string) {
  return { style: { "--ems": width([...text]) }, children: text };
}

/** As much of a text as fits in so many ems. */
export function shortened(text: string, ems: number): string {
  const letters = [...text];
  if (width(letters) <= ems) return text;
  while (width(letters) > ems - 0.9) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
