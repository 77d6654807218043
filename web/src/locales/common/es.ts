import type { Translation } from "../catalogue";
import type en from "./en";

export default {
  close: "Cerrar",
  language: "Idioma",
  mute: "Silenciar sonido y vibración",
  dieCounted: "{face}, cuenta",
  ones: { one: "{count} as", other: "{count} ases" },
  twos: { one: "{count} dos", other: "{count} doses" },
  threes: { one: "{count} tres", other: "{count} treses" },
  fours: { one: "{count} cuatro", other: "{count} cuatros" },
  fives: { one: "{count} cinco", other: "{count} cincos" },
  sixes: { one: "{count} seis", other: "{count} seises" },
  languageLost:
    "No se pudo descargar el idioma {language}. Comprueba la conexión y vuelve a intentarlo. Si no basta, recarga la página.",
  tryAgain: "Reintentar",
} satisfies Translation<typeof en>;
