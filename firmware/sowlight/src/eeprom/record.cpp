#include "record.h"

#include "../../crc.h"
#include "cells.h"

bool Record::load() {
  state_ = eeprom_state::kSound;
  for (uint8_t copy = 0; copy < 2; ++copy) {
    spare_ = copy ^ 1;
    if (loadCopy(copy)) return true;
  }
  state_ = eeprom_state::kBlank;
  // The first copy is whole before the second is begun, so it may be a first write that was cut.
  for (uint16_t address = addressOf(1); address < addressOf(2); ++address) {
    if (cells::read(address) != cells::kErased) reject();
  }
  return false;
}

void Record::reject() { state_ = eeprom_state::kDamaged; }

void Record::save() {
  state_ = eeprom_state::kSound;
  copiesDue_ = 2;
  next_ = 0;
}

void Record::poll() {
  if (copiesDue_ == 0 || !cells::ready()) return;
  const uint16_t start = addressOf(spare_);
  const uint8_t length = size_ + kOverhead;
  // One step beyond the version, which is whole only once the EEPROM is ready again.
  if (next_ > length || (next_ == 0 && holdsBlock(spare_))) {
    --copiesDue_;
    spare_ ^= 1;
    next_ = 0;
    return;
  }
  if (next_ == length) {
    cells::write(start, format::kVersion);
  } else if (next_ > 0) {
    cells::write(start + next_, storedByte(next_));
  } else if (cells::read(start) == format::kVersion) {
    // Any other value is left alone: a cut while erasing it could make an abandoned copy count.
    cells::write(start, cells::kErased);
  }
  ++next_;
}

uint8_t Record::state() const { return copiesDue_ > 0 ? eeprom_state::kBusy : state_; }

bool Record::loadCopy(uint8_t copy) {
  const uint16_t start = addressOf(copy);
  for (uint8_t index = 0; index < size_; ++index) bytes()[index] = cells::read(start + 1 + index);
  return holdsBlock(copy);
}

bool Record::holdsBlock(uint8_t copy) const {
  const uint16_t start = addressOf(copy);
  for (uint8_t index = 0; index < size_ + kOverhead; ++index) {
    if (cells::read(start + index) != storedByte(index)) return false;
  }
  return true;
}

uint8_t Record::storedByte(uint8_t index) const {
  if (index == 0) return format::kVersion;
  if (index <= size_) return bytes()[index - 1];
  uint16_t sum = crc::add(crc::kStart, format::kVersion);
  for (uint8_t each = 0; each < size_; ++each) sum = crc::add(sum, bytes()[each]);
  return index == size_ + 1 ? sum >> 8 : sum;
}
