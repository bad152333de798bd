// The firmware's src/game as a program for this computer. Each line of input gets one of output.
//
//   new BYTES...    a game from the bytes of its setup, as the EEPROM has them -> the state
//   play ACTION     -> its steps, and the state
//   undo            takes back as the gesture does -> the state
//   search DEPTH    with nothing misjudged -> the best pit and its value
//   think LEVEL N   in N steps at most -> that level's action, and the steps that it took
//   stir NUMBER     seeds the chance -> "stirred"
//
// What the firmware would not do gets "refused".
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/move.h"
#include "game/thinker.h"

namespace {

game::Game current;
game::Thinker thinker;

unsigned number() { return strtoul(strtok(nullptr, " \n"), nullptr, 10); }

void printSeeds(const game::Position& position) {
  for (const uint8_t seeds : position.seeds) printf("%d,", seeds);
}

void printState() {
  printSeeds(current.position());
  printf(" to move %d, allows ", current.position().toMove);
  for (game::Action action = 0; action < 16; ++action) {
    if (current.allows(action)) printf("%d", action);
  }
  printf(", plies %d, undoes %d, kinds %d %d", current.plies(), current.pliesToUndo(),
         current.kindOf(game::kSouth), current.kindOf(game::kNorth));
}

void printSteps(uint8_t pit) {
  const char* const kNames[] = {"", "pickup", "drop", "capture", "extra", "sweep"};
  game::Move move;
  move.begin(current.position(), pit);
  for (;;) {
    const game::Step step = move.next(current.setup.rules);
    if (step.type == game::StepType::kNone) break;
    printf("%s %d %d %d %d; ", kNames[static_cast<int>(step.type)], step.hollow, step.store,
           step.seeds, game::bankedFrom(step));
  }
  // The lights go by these steps, and the game by a quicker way to the same end.
  printSeeds(move.position());
  printf(" then ");
}

bool play(game::Action action) {
  if (!current.allows(action) || current.plies() == most::kPlies) return false;
  if (action != game::kSwap) printSteps(action);
  current.play(action);
  return true;
}

bool change(const char* command) {
  if (strcmp(command, "play") == 0) return play(number());
  if (strcmp(command, "undo") == 0) {
    return current.pliesToUndo() > 0 && current.pop(current.pliesToUndo()) && current.replay();
  }
  uint8_t bytes[sizeof current.setup];
  for (uint8_t& byte : bytes) byte = number();
  memcpy(&current.setup, bytes, sizeof bytes);
  return current.pop(current.plies()) && current.replay();
}

void obey(const char* command) {
  const game::Side side = current.position().toMove;
  if (strcmp(command, "search") == 0) {
    game::Search search;
    const game::Sight sight = {static_cast<uint8_t>(number()), 0, false};
    search.begin(current.setup.rules, current.position(), side, sight, thinker.chance);
    while (search.step()) continue;
    printf("%d %d", search.best(), search.value());
  } else if (strcmp(command, "think") == 0) {
    thinker.ask(current, side, number());
    unsigned steps = 0;
    for (const unsigned allowed = number(); thinker.working() && steps < allowed; ++steps)
      thinker.step();
    printf("%d %u", thinker.answer(), steps);
  } else if (strcmp(command, "stir") == 0) {
    thinker.chance.stir(number());
    printf("stirred");
  } else if (change(command)) {
    printState();
  } else {
    printf("refused");
  }
}

}  // namespace

int main() {
  for (char line[256]; fgets(line, sizeof line, stdin);) {
    obey(strtok(line, " \n"));
    printf("\n");
    fflush(stdout);
  }
}
