import type { TEACHER_REFUSALS_EN } from '../en/teacher-refusals.ts';
import type { Translation } from '../language.ts';

export const TEACHER_REFUSALS_ES: Translation<typeof TEACHER_REFUSALS_EN> = {
  'class-already-running':
    'La clase ya está en marcha en otra ventana. Usa los enlaces de esa ventana, o detenla primero con Ctrl+C.',
  'class-change-unsaved':
    'No ha cambiado nada, porque este equipo no puede guardar ahora. Puede que su disco esté lleno.',
  'results-full':
    'La lista de resultados está llena. Quita algunos o empieza una clase nueva. Las mesas guardan el resto hasta que haya sitio.',
  'too-many-classes': 'Caben {most} clases. Elimina una primero.',
  'class-gone': 'Esa clase se ha eliminado.',
  'class-name-taken': 'Ya hay una clase llamada {name}. Vuelve a ella o elige otro nombre.',
  'too-many-pupils': 'Una clase puede tener {most} estudiantes como máximo.',
  'pupil-gone': '{name} ya no está en la lista.',
  'pupil-name-taken': 'Ya hay alguien que se llama {name}. Añade una inicial para distinguirlos.',
  'pupil-name-reserved': 'Sowlight ya usa el nombre {name}. Añade una inicial.',
  'result-gone': 'Ese resultado ya no está en la lista.',
  'result-same-names': 'Los dos jugadores necesitan nombres distintos.',
  'result-one-count': 'Escribe las semillas de los dos jugadores, o de ninguno.',
  'result-against-seeds': 'Las semillas indican otro resultado. Cámbialas o déjalas en blanco.',
  'too-few-pupils':
    'Una ronda necesita al menos dos estudiantes de la lista que no estén ausentes.',
  'no-pairs-left': 'No quedan parejas entre los estudiantes presentes.',
  'round-has-results': 'Esta ronda ya tiene resultados. Quítalos primero.',
  'tournament-moved-on': 'El torneo ha cambiado mientras tanto. Vuelve a mirar.',
  'pairing-decided': 'Acaba de llegar un resultado de esta partida. Puedes corregir ese.',
};
