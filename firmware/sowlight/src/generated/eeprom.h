// Written by "npm run firmware" from the host's TypeScript. Change it there.
#pragma once

#include <stdint.h>

namespace format {
constexpr uint8_t kVersion = 1;
}

namespace most {
constexpr uint8_t kSkippedPixels = 30;
constexpr uint8_t kHouseRules = 3;
constexpr uint8_t kSeeds = 255;
constexpr uint8_t kPlies = 250;
constexpr uint16_t kSlots = 424;
constexpr uint8_t kGameEntries = 250;
constexpr uint32_t kKeys = 1679616;
constexpr uint8_t kPixelsPerHollow = 16;
constexpr uint16_t kPace = 400;
}

namespace least {
constexpr uint8_t kPace = 25;
}

namespace entry {
constexpr uint8_t kLost = 0;
constexpr uint8_t kSwap = 7;
constexpr uint8_t kBegin = 8;
constexpr uint8_t kCommit = 9;
constexpr uint8_t kHigh = 10;
constexpr uint8_t kSouthStarts = 11;
constexpr uint8_t kNorthStarts = 12;
constexpr uint8_t kUndo = 16;
constexpr uint8_t kPair = 64;
constexpr uint8_t kOpening = 128;
}

namespace eeprom_state {
constexpr uint8_t kSound = 0;
constexpr uint8_t kBlank = 1;
constexpr uint8_t kDamaged = 2;
constexpr uint8_t kBusy = 3;
}

namespace pieces {
constexpr uint8_t kLights = 0;
constexpr uint8_t kSeeds = 1;
constexpr uint8_t kSensed = 2;
}

namespace hand_over_ms {
constexpr uint16_t kWaking = 2000;
constexpr uint16_t kSilence = 10000;
}

namespace usual {
constexpr uint8_t kPixelsPerHollow = 1;
constexpr uint8_t kBrightness = 70;
constexpr uint16_t kMaxMilliamps = 350;
constexpr uint8_t kPace = 100;
}

#define RGB_ORDERS {{1, 0, 2}, {0, 1, 2}, {2, 0, 1}, {0, 2, 1}, {1, 2, 0}, {2, 1, 0}}
