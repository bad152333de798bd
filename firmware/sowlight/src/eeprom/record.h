// A block of RAM that is kept in the EEPROM twice, each time as a version, the bytes and a CRC. The
// copies are written one after the other, so a power cut leaves the old contents or the new. A
// copy's version is erased first and written last, since a part of a copy can pass the CRC by
// chance.
#pragma once

#include <stdint.h>

class Record {
 public:
  static constexpr uint8_t kOverhead = 3;

  constexpr Record(uint8_t address, void* bytes, uint8_t size)
      : address_(address),
        bytes_(bytes),
        size_(size),
        state_(0),
        spare_(0),
        copiesDue_(0),
        next_(0) {}

  // False if neither copy is sound. The block then holds anything.
  bool load();

  // For contents that pass their CRC and still make no sense.
  void reject();

  // Begins to write the block as it is now.
  void save();

  void poll();

  // A `eeprom_state`.
  uint8_t state() const;
  uint8_t* bytes() const { return static_cast<uint8_t*>(bytes_); }
  uint8_t size() const { return size_; }

 private:
  uint16_t addressOf(uint8_t copy) const { return address_ + copy * (size_ + kOverhead); }
  bool loadCopy(uint8_t copy);
  bool holdsBlock(uint8_t copy) const;
  uint8_t storedByte(uint8_t index) const;

  const uint8_t address_;
  void* const bytes_;
  const uint8_t size_;
  uint8_t state_;
  uint8_t spare_;  // the copy that can be written while the other is sound
  uint8_t copiesDue_;
  uint8_t next_;  // the step in writing a copy
};
