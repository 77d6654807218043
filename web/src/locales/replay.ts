import { type Keys, sources } from "strings:replay";
import { catalogue } from "./catalogue";

export const t = catalogue<Keys>(sources);
