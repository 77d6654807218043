import { type Keys, sources } from "strings:pieces";
import { catalogue } from "./catalogue";

export const pieces = catalogue<Keys>(sources);
