import { type Keys, sources } from "strings:wheel";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
