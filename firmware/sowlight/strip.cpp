#include "strip.h"

#include <util/atomic.h>

#include "clock.h"
#include "inputs.h"
#include "pins.h"
#include "uart.h"

namespace strip {
namespace {

// Newer pixels need 300 µs. One tick more, as the first may be nearly over.
constexpr clock::Ticks kLatch = clock::fromMicros(300) + 1;

clock::Ticks writtenAt;
// Every pixel that may be lit takes its bytes from the first so many of a burst.
int16_t litBytes;

// Shifts bits out of the top of `byte`, and zeros after them. A bit takes 20 cycles (1.25 µs), and
// is high for 5 (0.31 µs) if it is 0 and for 12 (0.75 µs) if it is 1. Newer pixels take 0.22 to
// 0.38 µs for a 0. For a 1, a WS2812B takes 0.65 to 0.95 µs and an SK6812 0.45 to 0.75. The
// comments count cycles from the start of the bit.
ALWAYS_INLINE void send(uint8_t& byte, uint8_t bits) {
  asm volatile(
      "1: out %[port], %[high] \n"  //  0
      "   rjmp .+0             \n"  //  1
      "   nop                  \n"  //  3
      "   sbrs %[byte], 7      \n"  //  4
      "   out %[port], %[low]  \n"  //  5, skipped in the same time for a 1
      "   lsl %[byte]          \n"  //  6
      "   rjmp .+0             \n"  //  7
      "   rjmp .+0             \n"  //  9
      "   nop                  \n"  // 11
      "   out %[port], %[low]  \n"  // 12
      "   rjmp .+0             \n"  // 13
      "   rjmp .+0             \n"  // 15
      "   dec %[bits]          \n"  // 17
      "   brne 1b              \n"  // 18
      : [byte] "+r"(byte), [bits] "+r"(bits)
      : [port] "I"(_SFR_IO_ADDR(PORTC)), [low] "r"(pins::kInputsOnC),
        [high] "r"(static_cast<uint8_t>(pins::kInputsOnC | _BV(pins::kPixelDataOnC)))
      : "memory");
}

// (channel * dimming + channel) / 256 in six cycles, which the compiler must not move to another
// gap.
ALWAYS_INLINE uint8_t dim(uint8_t channel, uint8_t dimming) {
  asm volatile(
      "mul %[channel], %[dimming] \n"
      "add r0, %[channel]         \n"
      "mov %[channel], r1         \n"
      "clr r1                     \n"
      "adc %[channel], r1         \n"
      : [channel] "+r"(channel)
      : [dimming] "r"(dimming));
  return channel;
}

const Light kWhite = {{255, 255, 255}, kFull, {}};

// Goes through a burst pixel by pixel. Before and after the hollows, it is dark.
class Cursor {
 public:
  ALWAYS_INLINE explicit Cursor(const Burst& burst)
      : next_(burst.lights),
        light_(&kWhite),
        white_(burst.white),
        perHollow_(burst.pixelsPerHollow),
        hollows_(kHollows),
        inRun_(burst.skipped),
        lit_(0) {}

  ALWAYS_INLINE void advance() {
    if (lit_ > 0) --lit_;
    if (inRun_-- > 0) return;
    inRun_ = perHollow_ - 1;
    light_ = hollows_ == 0 || white_ & 1 ? &kWhite : next_;
    lit_ = hollows_ == 0 ? 0 : light_->fill;
    if (hollows_ > 0) --hollows_;
    white_ >>= 1;
    ++next_;
  }

  ALWAYS_INLINE const Color& color() const { return lit_ > 0 ? light_->color : light_->background; }

 private:
  const Light* next_;
  const Light* light_;
  uint16_t white_;
  const uint8_t perHollow_;
  uint8_t hollows_;
  uint8_t inRun_;
  uint8_t lit_;
};

// The work of the interrupts is done by hand between the bits, so the port loses nothing and edges
// keep their times. All work is spread over five gaps to keep each under 5 µs, since the oldest
// pixels take a low not much longer than that for the end of the frame.
ALWAYS_INLINE void sendPixel(Cursor& cursor, uint8_t dimming, uint8_t lastBits) {
  const Color& color = cursor.color();
  uint8_t green = dim(color.green, dimming);
  send(green, 4);
  uint8_t red = dim(color.red, dimming);
  uint8_t blue = dim(color.blue, dimming);
  send(green, 4);
  inputs::sample();
  send(red, 8);
  uart::receive();
  uart::transmit();
  send(blue, 4);
  cursor.advance();
  send(blue, lastBits);
}

}  // namespace

void begin() {
  DDRC |= _BV(pins::kPixelDataOnC);
  writtenAt = clock::now();
}

bool ready() { return clock::now() - writtenAt >= kLatch; }

NEVER_INLINE void write(const Burst& burst) {
  const uint8_t dimming = burst.dimming;
  const uint8_t pixelBytes = burst.rgbw ? 4 : 3;
  // Half of blue, and the white.
  const uint8_t lastBits = burst.rgbw ? 4 + 8 : 4;
  const uint8_t pixels = burst.skipped + burst.pixelsPerHollow * kHollows;
  int16_t left = pixels * pixelBytes;
  if (left >= litBytes) {
    litBytes = left;
  } else {
    // Pixels that a smaller setting no longer reaches would stay lit, outside the current cap. If
    // they are of the other kind, one may lie across the new end, so a dark pixel stays added.
    const int16_t padded = left + pixelBytes;
    left = litBytes;
    litBytes = padded;
  }
  Cursor cursor(burst);
  cursor.advance();
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    for (; left > 0; left -= pixelBytes) sendPixel(cursor, dimming, lastBits);
  }
  writtenAt = clock::now();
}

}  // namespace strip
