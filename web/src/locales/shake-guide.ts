import { type Keys, sources } from "strings:shake-guide";
import { catalogue } from "./catalogue";

export const guide = catalogue<Keys>(sources);
