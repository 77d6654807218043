import { type Keys, sources } from "strings:puzzle";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
