// Writes one line to the host, field by field: Reply('A').hex(sequence, 2).end().
#pragma once

#include <stdint.h>

class Reply {
 public:
  // Only the greeting, the status and what is read from memory are longer than this.
  static constexpr uint8_t kShort = 40;

  static bool fits(uint8_t bytes);

  // A line for which the port has no room is dropped whole, and the host asks again.
  explicit Reply(char type, uint8_t maxBytes = kShort);

  // Each of these writes a space first.
  Reply& hex(uint16_t value, uint8_t digits);
  Reply& decimal(uint16_t value);
  Reply& text(const char* inFlash);

  // Two digits, with a space before the `first` of a run.
  Reply& byte(uint8_t value, bool first);

  void end();

 private:
  void put(char character);
  void putHex(uint16_t value, uint8_t digits);
  void putDecimal(uint16_t value);

  const bool fits_;
  uint16_t crc_;
};
