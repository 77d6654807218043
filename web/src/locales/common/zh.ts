import type { Translation } from "../catalogue";
import type en from "./en";

export default {
  close: "关闭",
  language: "语言",
  mute: "关闭声音和振动",
  dieCounted: "{face}，计入",
  ones: "{count}个一",
  twos: "{count}个二",
  threes: "{count}个三",
  fours: "{count}个四",
  fives: "{count}个五",
  sixes: "{count}个六",
} satisfies Translation<typeof en>;
