import { type Keys, sources } from "strings:tavern-rules";
import { catalogue } from "./catalogue";

export const rules = catalogue<Keys>(sources);
