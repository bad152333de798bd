// Sowlight's firmware for an Uno or a Nano. With a host it is twelve inputs and fourteen lights,
// and without one it plays by itself. docs/firmware.md describes the parts, and docs/protocol.md
// the wire.

#include <avr/interrupt.h>

#include "clock.h"
#include "inputs.h"
#include "lights.h"
#include "mode.h"
#include "power.h"
#include "presses.h"
#include "session.h"
#include "src/eeprom/game_log.h"
#include "src/eeprom/saved_game.h"
#include "src/eeprom/stored.h"
#include "strip.h"
#include "transfer.h"
#include "uart.h"
#include "watchdog.h"

void setup() {
  watchdog::begin();
  power::begin();
  clock::begin();
  uart::begin();
  inputs::begin();
  strip::begin();
  stored::begin();
  game_log::begin();
  mode::begin();
  session::begin();
}

void loop() {
  watchdog::feed();
  // A press's light is written before anything else is begun.
  inputs::poll();
  presses::poll();
  lights::poll();
  const bool landing = inputs::landing();
  // A long strip's write can leave the port's buffer nearly full, and then room is made at once.
  for (uint8_t lines = 0; (lines == 0 && !landing) || (lines < 4 && uart::crowded()); ++lines) {
    session::poll();
  }
  if (!landing) mode::poll();
  stored::poll();
  saved_game::poll();
  game_log::poll(saved_game::writing() || transfer::appending());

  const uint16_t ticks = mode::idleTicks();
  if (ticks > 0 && !landing) power::sleep(ticks);
}

// Takes the place of the Arduino core's, which would start timers that nothing here uses, and keep
// 18 bytes of saved registers on the stack.
__attribute__((OS_main)) int main() {
  sei();
  setup();
  for (;;) loop();
}
