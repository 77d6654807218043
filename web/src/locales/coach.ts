import { type Keys, sources } from "strings:coach";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
