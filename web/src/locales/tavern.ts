import { type Keys, sources } from "strings:tavern";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
