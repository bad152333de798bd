#include "paint.h"

#include "../../lights.h"
#include "../eeprom/stored.h"

namespace paint {
namespace {

using game::Hollow;

const uint8_t kRgbOrders[stored::kRgbOrders][3] PROGMEM = RGB_ORDERS;
constexpr uint8_t kLaps = sizeof kLapColors / 3;
constexpr uint8_t kCounts = sizeof kCountShares;

uint8_t outputOf(uint8_t level) { return pgm_read_byte(kOutputOfLevel + level); }

const uint8_t* colorOf(uint8_t tone) { return kToneColors + 3 * tone; }

// The strip sends green, red and blue, which are a pixel's first, second and third byte.
strip::Color dim(const uint8_t* colorInFlash, uint8_t output) {
  const uint8_t* order = kRgbOrders[stored::setup.rgbOrder()];
  uint8_t sent[3];
  for (uint8_t& byte : sent)
    byte = scale(pgm_read_byte(colorInFlash + pgm_read_byte(order++)), output);
  return {sent[1], sent[0], sent[2]};
}

void set(Hollow hollow, strip::Color color, uint8_t fill = strip::kFull, strip::Color rest = {}) {
  lights::set(stored::placeOf(hollow), {color, fill, rest});
}

const uint8_t* lapColor(uint8_t tone, uint8_t lap) {
  return lap == 0 ? colorOf(tone) : kLapColors + 3 * (static_cast<uint8_t>(lap - 1) % kLaps);
}

void countOnRing(Hollow hollow, uint8_t seeds, uint8_t tone, uint8_t level) {
  uint8_t lap = 0;
  for (const uint8_t pixels = lights::pixelsPerHollow(); seeds > pixels; seeds -= pixels) ++lap;
  strip::Color beneath = {};
  if (lap > 0) beneath = dim(lapColor(tone, lap - 1), outputOf(scale(level, level::kBeneath)));
  set(hollow, dim(lapColor(tone, lap), outputOf(level)), seeds, beneath);
}

uint8_t shareOf(const game::Position& position, Hollow hollow) {
  uint16_t step = position.seeds[hollow];
  if (game::isStore(hollow)) {
    const uint8_t majority = game::allSeeds(position) / 2 + 1;
    step = (step * kCounts + majority - 1) / majority;
  }
  return step > kCounts ? kFull : pgm_read_byte(kCountShares + step - 1);
}

}  // namespace

uint8_t blink(uint32_t ms, uint16_t periodMs) { return ms % periodMs < periodMs / 2 ? kFull : 0; }

uint8_t breathe(uint32_t ms, uint16_t periodMs, uint8_t low) {
  return above(low, pgm_read_byte(kBreath + ms % periodMs * sizeof kBreath / periodMs));
}

void clear() {
  for (uint8_t place = 0; place < game::kHollows; ++place) lights::set(place, {});
}

void glow(Hollow hollow, uint8_t tone, uint8_t level) {
  set(hollow, dim(colorOf(tone), outputOf(level)));
}

void glowAll(game::Hollows hollows, uint8_t tone, uint8_t level) {
  for (Hollow hollow = 0; hollows != 0; ++hollow, hollows >>= 1) {
    if (hollows & 1) glow(hollow, tone, level);
  }
}

void count(const game::Position& position, Hollow hollow, uint8_t tone, uint8_t level) {
  const uint8_t seeds = position.seeds[hollow];
  if (seeds == 0) return set(hollow, {});
  if (lights::pixelsPerHollow() > 1) return countOnRing(hollow, seeds, tone, level);
  if (tone > tones::kNorth) return glow(hollow, tone, level);
  const uint8_t output = outputOf(above(level::kCountFloor, level));
  set(hollow, dim(colorOf(tone), scale(output, above(scale(level::kCountLift, level),
                                                     shareOf(position, hollow)))));
}

void quiet(const game::Position& position) {
  static_assert(tones::kSouth == game::kSouth && tones::kNorth == game::kNorth, "A side is a tone");
  for (Hollow hollow = 0; hollow < game::kHollows; ++hollow) {
    count(position, hollow, game::sideOf(hollow), level::kQuiet);
  }
}

void filling(Hollow hollow, uint8_t share) {
  const uint8_t pixels = lights::pixelsPerHollow();
  if (pixels == 1) return glow(hollow, tones::kGood, above(level::kFillFloor, share));
  const uint8_t lit = (pixels * share + 128) >> 8;
  set(hollow, dim(colorOf(tones::kGood), kFull), lit > 0 ? lit : 1);
}

}  // namespace paint
