import { type Keys, sources } from "strings:share";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
