// Model-translated from the English.
import type { en } from "./en.ts";

export const es: typeof en = {
  rules: "Reglas",
  houseRules: "Reglas de la casa",
  formats: "Formatos",
  play: "Registro y juego",
  lastWord: "Las reglas de la casa y la dirección del torneo tienen la última palabra.",
  topics: {
    regular: {
      title: "Normal",
      text: [
        "Todos empiezan con el mismo stack y las ciegas suben nivel a nivel. Si te quedas sin fichas, estás fuera.",
        "Las mesas se van juntando hasta que un jugador tiene todas las fichas. Los mejores puestos se reparten el bote de premios.",
      ],
    },
    hyperTurbo: {
      title: "Hiperturbo",
      text: [
        "Un torneo normal con niveles de 5 minutos. Los stacks se quedan cortos enseguida y termina mucho antes.",
      ],
    },
    bounty: {
      title: "Bounty",
      text: [
        "Parte de cada buy-in es un bounty, aparte del bote de premios. Lo ganas al eliminar a su dueño. Si la eliminación es compartida, se reparte.",
        "Fijo: ganas el bounty entero.",
        "Progresivo: cobras una parte, normalmente la mitad. El resto se suma a tu propio bounty.",
        "Mystery: las primeras eliminaciones no dan nada. Cuando empiezan los sobres, cada eliminación saca uno al azar.",
      ],
    },
    sitAndGo: {
      title: "Sit-and-go",
      text: [
        "Tiene un número fijo de plazas y empieza en cuanto se venden todas. Después se juega como un torneo normal.",
      ],
    },
    headsUp: {
      title: "Heads-up",
      text: [
        "Uno contra uno, por eliminatorias: quien gana su duelo pasa a la siguiente ronda. Si el cuadro no se llena, se sortea quién pasa sin jugar.",
        "Los stacks y las ciegas vuelven a empezar en cada ronda. Todos los eliminados en una misma ronda reciben el mismo premio.",
      ],
    },
    shootout: {
      title: "Shootout",
      text: [
        "Las mesas no se equilibran. Cada una juega hasta tener un ganador, que pasa a la siguiente ronda.",
        "Los stacks y las ciegas vuelven a empezar en cada ronda. Todos los eliminados en una misma ronda reciben el mismo premio.",
      ],
    },
    satellite: {
      title: "Satélite",
      text: [
        "Los premios son plazas iguales en un torneo mayor. Lo que sobra del bote va en efectivo al siguiente clasificado.",
        "Termina cuando quedan tantos jugadores como plazas, tengan las fichas que tengan. Cada uno recibe un ticket de un solo uso.",
      ],
    },
    multiFlight: {
      title: "Varios días 1",
      text: [
        "El día 1 se juega en varias tandas con un único bote de premios. Cada tanda se detiene en un nivel fijado o cuando queda un porcentaje fijado de sus jugadores. Entonces las fichas se cuentan y se embolsan.",
        "Si te clasificas en más de una tanda, pasa tu mejor stack, el primero o la suma, según el torneo.",
        "En el día 2 se sortean de nuevo los asientos. Empieza en el nivel más bajo en el que se detuvo una tanda.",
      ],
    },
    reserving: {
      title: "Reservar plaza",
      text: [
        "Accede a tu perfil en Yo y reserva en la página del torneo. Es gratis: pagas en caja. Una vez empezado el juego, en caja pueden liberar las plazas de quienes no han venido.",
        "Un torneo completo tiene lista de espera, por orden de llegada. Cuando queda una plaza libre, es para el primero. Si no puedes venir, cancela, por favor.",
      ],
    },
    entries: {
      title: "Registro tardío y reentrada",
      text: [
        "Puedes entrar después del inicio, con el stack completo, hasta que cierre el registro. Si todas las mesas están llenas, esperas turno.",
        "Si hay reentrada, un jugador eliminado puede volver a entrar mientras el registro siga abierto, y se le sortea otro asiento.",
      ],
    },
    rebuys: {
      title: "Recompras",
      text: [
        "Una recompra añade fichas a la entrada que ya tienes. Si recompras al quedarte sin fichas, sigues en tu asiento.",
        "Cada torneo fija el precio, cuántas puedes hacer y hasta cuándo. Algunos solo las permiten con pocas fichas o sin ninguna.",
      ],
    },
    addOns: {
      title: "Add-ons",
      text: [
        "Un add-on son fichas extra para quien siga sentado, tenga el stack que tenga. Se ofrece poco tiempo, normalmente en el descanso en que acaban las recompras.",
      ],
    },
    balancing: {
      title: "Equilibrar las mesas",
      text: [
        "Cuando una mesa tiene dos jugadores más que otra, uno se cambia. Suele ser la próxima ciega grande, que ocupa el asiento libre al que antes llegue la ciega grande.",
        "Cuando todos caben en menos mesas, se rompe una y sus jugadores reciben asiento por sorteo. La mesa final suele sortearse de nuevo. Cámbiate enseguida, con todas tus fichas.",
      ],
    },
  },
};
