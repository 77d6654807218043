import type { Translation } from "../catalogue";
import type en from "./en";

export default {
  title: "Cómo se juega",
  gather: "Todos a la mesa.",
  gatherText:
    "Para el mentiroso bastan de 2 a 8 personas y este móvil. Cada una tiene cinco dados.",
  look: "Mira en secreto.",
  lookText: "Cuando te llegue el móvil, agita, memoriza tus dados, tápalos y pásalo.",
  bid: "Apuesta en voz alta.",
  bidText:
    "«Tres cuatros» quiere decir que entre todos hay al menos tres. Cada apuesta supera a la anterior.",
  challenge: "Duda.",
  challengeText: "¿No te lo crees? Di «dudo». Se levantan los cubiletes y bebe quien se equivocó.",
  rules: "Reglas",
  ruleBid:
    "Una apuesta es una cantidad y una cara. La cantidad va de 1 al total de dados de la mesa, y la primera apuesta es libre.",
  ruleRaise:
    "Para subir, di más dados de cualquier cara, o los mismos de una cara más alta. Tras 2 cincos valen 2 seises o 3 doses, pero no 2 cuatros.",
  ruleWild:
    "Con comodín, los ases se suman a la cara apostada; si se apuesta a ases, cada uno cuenta una vez. Sin comodín, solo son ases.",
  ruleChallenge:
    "En tu turno puedes dudar en vez de subir. Si hay esos dados o más, pierdes tú. Si faltan, pierde quien apostó.",
  ruleDice: "Quien pierde bebe, y nada más: todos conservan sus cinco dados toda la noche.",
  ruleQuick: "La tirada rápida no tiene reglas ni ganador: son de 1 a 6 dados para lo que quieras.",
  houseRules: "Reglas de la casa, donde cada mesa difiere",
  houseOnes: "El as es la cara más baja y sigue siendo comodín aunque alguien apueste a ases.",
  houseOpener: "La primera ronda la abre el primer jugador. Después abre quien perdió.",
  houseLook: "Puedes volver a mirar tus dados, pero todos se enteran.",
  houseTracker:
    "El marcador es opcional. Sin él, cuando el siguiente duda, el móvil pregunta la última apuesta y quién la hizo.",
  variants: "Variantes",
  agreedAloud: "Se acuerdan de palabra antes de empezar. El móvil no las impone.",
  fly: "Con vuelo o sin vuelo",
  flyText: "Se decide si vale dudar en la primera ronda. Prohibirlo da un respiro a quien empieza.",
  doubleKill: "Doble castigo",
  doubleKillText:
    "Si ambas partes aceptan, el castigo se duplica. Dos giros de la ruleta de castigos van de maravilla.",
  questions: "Preguntas",
  alcohol: "¿Hace falta alcohol?",
  alcoholText: "No. Valen el agua, el té o un refresco, un sorbo basta y cualquiera puede pasar.",
  peek: "¿Pueden espiar mis dados?",
  peekText:
    "Los dados tapados no están en la página, no se guardan y no se envían. El móvil no sabe quién lo sostiene, pero avisa a todos si una mano se mira otra vez.",
  fair: "¿Los dados son justos?",
  fairText:
    "Sí. Cada tirada y cada ronda parten de una semilla aleatoria segura y nueva, que puedes ver después. Da igual cómo agites.",
  shake: "¿Por qué no pasa nada al agitar?",
  shakeText:
    "Hacen falta una dirección https, un sensor de movimiento y, en iPhone, tu permiso. El menú dice qué falta. Tocar siempre funciona.",
  offline: "¿Funciona sin cobertura?",
  offlineText:
    "Con la página abierta se puede seguir jugando, también a las ruletas, pero para recargarla o cambiar de idioma hace falta cobertura. Desde una dirección https de confianza se guarda tras una visita: entonces eso también funciona, y el menú del navegador permite añadirla a la pantalla de inicio.",
  reload: "¿Y si se recarga la página?",
  reloadText:
    "La ronda vuelve a empezar con dados nuevos. Los nombres, los ajustes y la cuenta se conservan.",
  related: "Más juegos",
  aboutDrinkWheel: "Brindis y pequeños rituales, con cualquier bebida.",
  aboutPunishmentWheel: "Retos tontos para quien pierde.",
  tavern: "La Taberna",
  aboutTavern: "Cartas o dados, cada cual con su móvil, contra amigos o bots.",
  tavernNeedsServer: "Alguien tiene que ejecutar Bluffhouse en un ordenador.",
} satisfies Translation<typeof en>;
