import type { GUIDE } from '../en/guide.ts';
import type { Translation } from '../language.ts';

export const GUIDE_ES: Translation<typeof GUIDE> = {
  'answer-yes': 'Sí',
  'answer-no': 'No',
  'answer-red': 'Rojo',
  'answer-green': 'Verde',
  'answer-blue': 'Azul',
  'answer-seeds': 'Semillas',
  'answer-lights': 'Luces',
  'answer-buttons': 'Botones',
  'answer-sensors': 'Sensores',
  'guide-connecting': 'Hablando con el tablero…',
  'guide-starting-firmware': 'Arrancando el firmware…',
  'guide-trying-link': 'Probando la conexión USB…',
  'guide-found-blank': 'Este Arduino todavía no tiene firmware.',
  'guide-found-unfinished': 'Este Arduino tiene una copia incompleta del firmware de Sowlight.',
  'guide-found-foreign':
    'Este Arduino tiene un firmware que no es el de Sowlight. Los nuevos suelen traer un programa que parpadea.',
  'guide-found-mute':
    'Este Arduino tiene el firmware de Sowlight, pero no responde. Instálalo otra vez.',
  'guide-found-old':
    'Este tablero tiene el firmware {version} de Sowlight. Se puede actualizar al {latest}.',
  'guide-found-current': 'Este tablero tiene el firmware {version} de Sowlight.',
  'guide-has-setup': 'Conoce su cableado.',
  'guide-no-setup': 'Todavía no ha aprendido su cableado.',
  'guide-setup-damaged':
    'El cableado que tiene guardado está dañado, así que debe aprenderlo otra vez.',
  'guide-replace-question':
    '¿Reemplazar el firmware de este Arduino por el de Sowlight? No se guarda ninguna copia.',
  'guide-setup-stored':
    'El cableado está guardado en el tablero, para jugar {pieces, select, lights {solo con luces} seeds {con semillas de verdad y botones} other {con semillas de verdad y sensores}}.',
  'guide-faults':
    '{count, plural, =0 {A este tablero no le pasa nada.} one {Se encontró # problema.} other {Se encontraron # problemas.}}',
  'guide-stopped': 'Detenido.',
  'guide-half-written':
    'El tablero no ha sufrido daños, pero quizá no haga nada hasta que se instale otra vez el firmware.',
  'guide-title': 'Configurar un tablero',
  'guide-welcome':
    'Enchufa un Arduino Uno o Nano y elígelo en la lista del navegador. Esta página instala el firmware, aprende cómo está cableado el tablero y busca fallos.',
  'guide-steps': 'Pasos',
  'guide-what-now': 'Qué hacer ahora',
  'guide-step-connect': 'Conexión',
  'guide-step-flash': 'Firmware',
  'guide-step-setup': 'Cableado',
  'guide-step-doctor': 'Fallos',
  'guide-outcome-done': '(hecho)',
  'guide-outcome-skipped': '(saltado)',
  'guide-outcome-stopped': '(detenido)',
  'guide-outcome-failed': '(falló)',
  'guide-outcome-faulty': '(hay problemas)',
  'guide-do-connect': 'Mirar el tablero',
  'guide-do-flash': 'Instalar el firmware',
  'guide-do-setup': 'Aprender el cableado',
  'guide-do-doctor': 'Buscar fallos',
  'guide-about-connect': 'Averigua qué hay en el tablero, y no cambia nada.',
  'guide-about-flash':
    'Tarda unos segundos. El cableado y las partidas que guarde el tablero se conservan.',
  'guide-about-setup':
    'Los hoyos y las luces pueden estar soldados en cualquier orden. Pulsas los hoyos que se muestran, y luego los que se encienden. No se guarda nada hasta el final.',
  'guide-about-doctor':
    'Pulsas cada hoyo y señalas cada luz, y se te dice qué está roto, con su pin. Cada pregunta espera diez segundos.',
  'guide-update': 'Actualizar el firmware',
  'guide-try-again': 'Reintentar',
  'guide-check-again': 'Comprobar otra vez',
  'guide-skip': 'Saltar',
  'guide-stop': 'Detener',
  'guide-replace': 'Reemplazarlo',
  'guide-keep': 'Conservarlo',
  'guide-keep-open': 'Deja esta página abierta y el tablero enchufado.',
  'guide-press-here': 'Pulsa',
  'guide-point-pit': 'Si se enciende un hoyo, púlsalo.',
  'guide-point-store': 'Si es un granero, mantén pulsado el hoyo 6.',
  'guide-in-order': 'Lo que está bien',
  'guide-check-port': 'Puerto:',
  'guide-check-firmware': 'Firmware:',
  'guide-check-eeprom': 'Memoria:',
  'guide-check-link': 'Conexión USB:',
  'guide-check-inputs': 'Hoyos:',
  'guide-check-lights': 'Luces:',
  'guide-ready': 'Listo para jugar',
  'guide-play': 'Si el tablero ha estado jugando solo, su partida sigue aquí.',
  'guide-plays-alone':
    'Con botones, también juega sin computadora: pasa su cable a un cargador de teléfono y pulsa un hoyo.',
  'guide-not-ready': 'Todavía no está listo',
  'guide-needs-firmware':
    'Para jugar hace falta un tablero en el que responda el firmware de Sowlight. Vuelve a «Conexión» o a «Firmware».',
  'guide-letting-go': 'Terminando con el tablero…',
  'rehearsal-title': 'Ensayar en un tablero de práctica',
  'rehearsal-welcome':
    'Prueba cada paso en un tablero simulado que empieza en blanco y está mal cableado. No necesita ningún aparato, y no cambia tus partidas ni tus ajustes.',
  rehearse: 'Ensayar',
  'rehearse-again': 'Ensayar otra vez',
  'rehearsal-how': 'Toca o mantén pulsados los hoyos del dibujo, o usa Tab y la barra espaciadora.',
  'rehearsal-game':
    'Cada toque pasa por el cableado que ha aprendido el tablero de práctica. Esta partida no se guarda.',
  'rehearsal-unplug': 'Desenchufar',
  'rehearsal-plug': 'Enchufar',
  'rehearsal-break': 'Romper dos piezas',
  'rehearsal-mend': 'Repararlas',
  'rehearsal-end': 'Salir',
};
