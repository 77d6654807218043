import type { Translation } from "../catalogue";
import type en from "./en";

export default {
  copyLink: "Copiar enlace",
  copied: "Enlace copiado.",
  copyByHand: "El enlace está seleccionado: cópialo desde ahí.",
  share: "Compartir",
} satisfies Translation<typeof en>;
