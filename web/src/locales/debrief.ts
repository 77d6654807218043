import { type Keys, sources } from "strings:debrief";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
