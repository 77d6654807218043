import { type Keys, sources } from "strings:shake";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
