import type { SURVEY_EN } from '../en/survey.ts';
import type { Translation } from '../language.ts';

export const SURVEY_ES: Translation<typeof SURVEY_EN> = {
  'answer-yes': 'Sí',
  'answer-no': 'No',
  'answer-red': 'Rojo',
  'answer-green': 'Verde',
  'answer-blue': 'Azul',
  'answer-seeds': 'Semillas',
  'answer-lights': 'Luces',
  'answer-buttons': 'Botones',
  'answer-sensors': 'Sensores',

  'workshop-point':
    'Pulsa el hoyo encendido. Si es un granero, mantén pulsado un segundo el hoyo de al lado.',
  'workshop-no-answer': 'El tablero no responde. Revisa su cable USB.',
  'workshop-board-gone':
    'El tablero ha desaparecido. Revisa su cable USB, y que sus luces no gasten más de lo que puede dar.',
  'workshop-stopped': 'Detenido. No se cambió nada.',
  'workshop-which-color':
    '¿De qué color son las luces? Pulsa el hoyo 1 del Sur si son rojas, el 2 si son verdes, el 3 si son azules.',
  'workshop-press': 'Pulsa el {pit}.',

  'setup-pit-again': 'Ese era el {pit}.',
  'setup-next-light': {
    terminal: 'Luz {number} de {count}: lo mismo.',
    page: 'Luz {number} de {count}.',
  },
  'setup-light-again': 'El {hollow} también era la luz {number}. Volvemos a esa.',
  'setup-polarity': 'Paso 1 de 5, la polaridad. No toques el tablero.',
  'setup-pits':
    'Paso 2 de 5, los hoyos. Cada jugador tiene su granero a la derecha, y el hoyo 6 está a su lado.',
  'setup-pixels': 'Paso 3 de 5, cuántos píxeles hay en cada hueco.',
  'setup-lights': 'Paso 4 de 5, el orden de las luces.',
  'setup-colors': 'Paso 5 de 5, los colores.',
  'setup-colors-again': 'Eran dos colores distintos. Otra vez.',
  'setup-first-pixel':
    'Si no se enciende ningún hueco, espera diez segundos: puede que la tira empiece con píxeles sin usar.',
  'setup-any-lit':
    '¿Hay algún hueco encendido ahora? Si es que sí, pulsa el hoyo 1 del Sur; si no, el 2.',
  'setup-none-lit':
    'No se enciende ningún hueco, así que no se guardó nada. Revisa el cable de datos del pin {pin} a la tira, y sus 5 V y su tierra. Puede haber como mucho {most} píxeles sin usar al principio.',
  'setup-skipped-or-dead': 'O hay un píxel fundido al principio, y se tomó por uno sin usar.',
  'setup-real-seeds':
    'Una cosa más: ¿se usan semillas de verdad en este tablero? Si es que sí, pulsa el hoyo 1 del Sur; si son solo luces, el 2.',
  'setup-buttons':
    '¿Tiene botones, o sensores en los bordes? Para botones, pulsa el hoyo 1 del Sur; para sensores, el 2.',
  'setup-pieces-kept': 'No hubo respuesta, así que la forma de jugar sigue siendo «{pieces}».',
  'setup-no-press': {
    cause: 'No llegó ninguna pulsación en un minuto, así que no se guardó nada.',
    terminal: 'Para probar los hoyos y las luces uno por uno, ejecuta «sowlight doctor --hands».',
    page: '«Buscar fallos» prueba los hoyos y las luces uno por uno.',
  },
  'setup-silent-pit': {
    cause: 'No llegó ninguna pulsación del {pit} en un minuto, así que no se guardó nada.',
    terminal: 'Si lo pulsaste, «sowlight doctor --hands» dice qué pin hay que volver a soldar.',
    page: 'Si lo pulsaste, «Buscar fallos» dice qué pin hay que volver a soldar.',
  },
  'setup-same-pin':
    'El {pit} sigue respondiendo en el pin {pin}, igual que el {other}, así que no se guardó nada. Si pulsaste cada uno cuando se pidió, sus cables se tocan: sepáralos.',
  'setup-dark-pixel':
    'No llegó ninguna pulsación en un minuto, así que no se guardó nada. Si no hay nada encendido, el píxel {number} de la tira está fundido o desconectado: revisa el cable de datos que le llega del pin {pin}, y sus 5 V y su tierra.',
  'setup-dark-light':
    'No llegó ninguna pulsación en un minuto, así que no se guardó nada. Si no hay nada encendido, la luz {number} de la tira está fundida: revisa el cable de datos que le llega, o cámbiala.',

  'doctor-port-open': {
    terminal: '{path} está abierto.',
    page: 'El puerto está abierto.',
  },
  'doctor-firmware': 'Sowlight {version}.',
  'doctor-link':
    'Hubo que repetir {errors} de {count} intercambios; la ida y vuelta tarda {ms, number, ::.0} ms.',
  'doctor-setup':
    'Guardado: piezas {pieces}; polaridad {polarity}; píxeles {pixels}; píxeles saltados {skipped}; orden de colores {colors}; límite de corriente {cap} mA; brillo {brightness} %; orden de entradas {inputs}; orden de luces {lights}.',
  'doctor-no-setup':
    'No hay configuración guardada, así que cuando está solo el tablero usa la de fábrica.',
  'doctor-house-rules':
    '{count, plural, =0 {No hay reglas de la casa guardadas.} one {Hay # juego de reglas de la casa guardado.} other {Hay # juegos de reglas de la casa guardados.}}',
  'doctor-game':
    'Guarda una partida {moves, plural, =0 {en su comienzo} other {tras la jugada #}}.',
  'doctor-no-game': 'No guarda ninguna partida que seguir.',
  'doctor-rules-damaged': {
    cause:
      'Las reglas de la casa guardadas están dañadas, así que su menú solo tiene las de fábrica.',
    terminal: 'El próximo «sowlight play» las escribe de nuevo.',
    page: 'Se escriben de nuevo cuando juegas.',
  },
  'doctor-log-damaged':
    'El registro de sus partidas está dañado. Juega con una computadora para guardar lo que aún se puede leer; las partidas nuevas se guardan como siempre.',
  'doctor-poor-link': 'Prueba un cable USB más corto, o un puerto sin concentrador.',
  'doctor-input': '{pit} (pin {pin})',
  'doctor-input-among': 'pin {pin} (uno de estos: {pits})',
  'doctor-go-by-pin': 'Si el tablero nunca se configuró, puede ser otro hoyo: guíate por el pin.',
  'doctor-polarity':
    'Casi todas las entradas están activas sin ninguna mano cerca, así que la polaridad no es «{polarity}».',
  'doctor-run-setup': {
    terminal: 'Ejecuta «sowlight setup».',
    page: '«Aprender el cableado» lo arregla.',
  },
  'doctor-setup-later': {
    terminal:
      'No hace falta soldar: «sowlight setup» lo aprende, pero solo después de reparar lo que está roto.',
    page: 'No hace falta soldar: «Aprender el cableado» lo arregla, pero solo después de reparar lo que está roto.',
  },
  'doctor-chatters':
    'El {input} es inestable: {edges, plural, one {# cambio} other {# cambios}} sin ninguna mano cerca. Busca un cable suelto, o baja la sensibilidad del sensor.',
  'doctor-stuck':
    'El {input} está atascado. Busca un botón trabado, un cortocircuito o algo delante del sensor.',
  'doctor-dead-input':
    'El {input} no funciona: no llegó ninguna pulsación. Revisa su cable y su tierra, y vuelve a soldar ese pin.',
  'doctor-other-input': 'El {pit} responde como el {input}.',
  'doctor-input-order': 'Los hoyos están cableados en un orden distinto del guardado o ajustado.',
  'doctor-same-pin':
    'El {pit} responde en el pin {pin}, igual que el {other}. Busca cables que se toquen, o un puente de estaño.',
  'doctor-bounces':
    'El {input} rebota: {edges, plural, one {# cambio} other {# cambios}} en una sola pulsación. Cambia el botón.',
  'doctor-point-otherwise':
    'Si ese hoyo no funciona, pulsa cualquier otro. Si no hay nada encendido, espera.',
  'doctor-next-light': 'Luz {number} de {count}.',
  'doctor-misplaced-light': 'La luz del {hollow} está en el {found}.',
  'doctor-light-order': 'Las luces están puestas en un orden distinto del guardado o ajustado.',
  'doctor-dead-strip-at':
    'La tira no funciona a partir de su luz {number}. Revisa el cable de datos que le llega, y sus 5 V y su tierra.',
  'doctor-dead-light-at': 'La luz {number} de la tira está fundida. Cambia ese píxel.',
  'doctor-dead-strip':
    'La tira no funciona a partir del {hollow}. Revisa el cable de datos que le llega, y sus 5 V y su tierra.',
  'doctor-dead-light': 'La luz del {hollow} está fundida. Cambia ese píxel.',
  'doctor-colors': 'Los colores están cambiados.',
  'doctor-inputs-work': 'Funcionan los 12.',
  'doctor-inputs-rest': 'Ninguno está atascado ni inestable.',
  'doctor-lights-work': 'Funcionan las 14.',
  'doctor-lights-unchecked': 'No se pueden comprobar hasta que responda algún hoyo.',
  'doctor-hands-off': 'No toques el tablero.',
};
