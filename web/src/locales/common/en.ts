export default {
  close: "Close",
  language: "Language",
  mute: "Mute sound and vibration",
  dieCounted: "{face}, counts",
  ones: { one: "{count} one", other: "{count} ones" },
  twos: { one: "{count} two", other: "{count} twos" },
  threes: { one: "{count} three", other: "{count} threes" },
  fours: { one: "{count} four", other: "{count} fours" },
  fives: { one: "{count} five", other: "{count} fives" },
  sixes: { one: "{count} six", other: "{count} sixes" },
  languageLost:
    "{language} could not be downloaded. Check the connection and try again. If that is not enough, reload the page.",
  tryAgain: "Try again",
} as const;
