// The serial port at 115200 baud. Arduino's Serial blocks when its buffer is full and is deaf
// while interrupts are off; this one never waits, and the strip keeps it going by polling.
#pragma once

#include "pins.h"
#include "ring.h"

namespace uart {

// The bytes that have come and are not read yet. A `Ring` would do, but 128 bytes are too few, and
// the chip cannot spare 256.
class Inbox {
 public:
  // About 137 bytes arrive during the longest strip write, and 142 as that strip changes to RGB.
  static constexpr uint8_t kSlots = 160;

  ALWAYS_INLINE uint8_t count() const {
    const uint8_t end = end_;
    return end >= start_ ? end - start_ : end + kSlots - start_;
  }
  ALWAYS_INLINE bool empty() const { return end_ == start_; }

  // False if there is no room. One slot stays free, so that full differs from empty.
  ALWAYS_INLINE bool push(uint8_t byte) {
    const uint8_t end = end_;
    const uint8_t next = after(end);
    if (next == start_) return false;
    bytes_[end] = byte;
    end_ = next;
    return true;
  }

  // The caller makes sure that there is a byte.
  ALWAYS_INLINE uint8_t pop() {
    const uint8_t start = start_;
    const uint8_t byte = bytes_[start];
    start_ = after(start);
    return byte;
  }

 private:
  ALWAYS_INLINE static uint8_t after(uint8_t slot) { return slot == kSlots - 1 ? 0 : slot + 1; }

  volatile uint8_t bytes_[kSlots];
  volatile uint8_t start_;
  volatile uint8_t end_;
};

extern Inbox received;
extern Ring<uint8_t, 128> unsent;
// Bytes dropped because `received` was full. Wraps.
extern volatile uint8_t overruns;

void begin();

// Whether so much is unread that what arrives during a strip write might not fit.
ALWAYS_INLINE bool crowded() { return received.count() > 12; }

// Queues a byte. The caller makes sure that `unsent` has room.
void write(uint8_t byte);

// Takes a byte from the hardware, if there is one. Call it with interrupts off.
ALWAYS_INLINE void receive() {
  if (!(UCSR0A & _BV(RXC0))) return;
  if (!received.push(UDR0)) ++overruns;
}

// Hands a byte to the hardware, if it can take one. Call it with interrupts off.
ALWAYS_INLINE void transmit() {
  if (!unsent.empty() && (UCSR0A & _BV(UDRE0))) UDR0 = unsent.pop();
}

}  // namespace uart
