// A board of 14 pixels on simavr, which runs only as far as it is told. Its argument is the hex
// file. Each line of input gets one of output: the frames that were written meanwhile, with commas
// between.
//
//   hold INPUTS MS    keeps these buttons down, one bit each, and the others up, for so long
//   restart           a new chip, with the old one's EEPROM
#include <simavr/avr_eeprom.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_hex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace {

constexpr unsigned kCyclesPerMs = 16000;
constexpr unsigned kPixels = 14;
// In cycles: a longer pulse is a one, and a longer pause ends the frame.
constexpr unsigned kLongestZero = 9;
constexpr unsigned kLongestPause = 50 * 16;
constexpr unsigned kUcsr0b = 0xC1;

struct ButtonPort {
  char name;
  unsigned firstInput, firstPin, count;
};
constexpr ButtonPort kButtonPorts[] = {{'D', 0, 2, 6}, {'B', 6, 0, 5}, {'C', 11, 0, 1}};

avr_t* chip;
uint8_t eeprom[1024];
bool high;
avr_cycle_count_t edgeAt;
unsigned bits;
unsigned pixels[kPixels];

void takeEdge(avr_irq_t*, uint32_t level, void*) {
  if (high == (level & 1)) return;
  high = !high;
  const avr_cycle_count_t lasted = chip->cycle - edgeAt;
  edgeAt = chip->cycle;
  if (high) {
    if (lasted > kLongestPause) bits = 0;
    return;
  }
  if (bits < 24 * kPixels) pixels[bits / 24] = pixels[bits / 24] << 1 | (lasted > kLongestZero);
  if (++bits != 24 * kPixels) return;
  // The wire's order is green, red, blue.
  for (const unsigned grb : pixels) {
    printf("%02x%02x%02x ", grb >> 8 & 0xFF, grb >> 16 & 0xFF, grb & 0xFF);
  }
  printf(",");
}

avr_irq_t* pin(char port, unsigned bit) {
  return avr_io_getirq(chip, AVR_IOCTL_IOPORT_GETIRQ(port), bit);
}

void setButtons(unsigned down) {
  for (const ButtonPort& port : kButtonPorts) {
    const unsigned mask = ((1 << port.count) - 1) << port.firstPin;
    const unsigned levels = ~down >> port.firstInput << port.firstPin & mask;
    // Without this, each write to a port would put its pull-ups' level back on the pins.
    avr_ioport_external_t outside = {};
    outside.name = port.name;
    outside.mask = mask;
    outside.value = levels;
    avr_ioctl(chip, AVR_IOCTL_IOPORT_SET_EXTERNAL(port.name), &outside);
    for (unsigned bit = port.firstPin; bit < port.firstPin + port.count; ++bit) {
      avr_raise_irq(pin(port.name, bit), levels >> bit & 1);
    }
  }
}

void copyEeprom(uint32_t direction) {
  avr_eeprom_desc_t whole = {eeprom, 0, sizeof eeprom};
  avr_ioctl(chip, direction, &whole);
}

void powerUp(const char* hexFile) {
  chip = avr_make_mcu_by_name("atmega328p");
  avr_init(chip);
  chip->frequency = kCyclesPerMs * 1000;
  // By default a sleeping chip makes this program sleep for as long.
  chip->sleep = [](avr_t*, avr_cycle_count_t) {};
  uint32_t size = 0, start = 0, uartFlags = 0;
  uint8_t* const image = read_ihex_file(hexFile, &size, &start);
  if (!image) exit(2);
  avr_loadcode(chip, image, size, start);
  free(image);
  copyEeprom(AVR_IOCTL_EEPROM_SET);
  // As the datasheet has it. simavr starts with the transmitter on, and loses UDRE when it goes
  // off.
  chip->data[kUcsr0b] = 0;
  avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &uartFlags);
  avr_irq_register_notify(pin('C', 1), takeEdge, nullptr);
  high = false;
  edgeAt = bits = 0;
  setButtons(0);
}

void run(unsigned ms) {
  const avr_cycle_count_t span = static_cast<avr_cycle_count_t>(ms) * kCyclesPerMs;
  const avr_cycle_count_t end = chip->cycle + span;
  // A sleeping chip skips to its next timer, so there must be one at the end.
  avr_cycle_timer_register(
      chip, span, [](avr_t*, avr_cycle_count_t, void*) -> avr_cycle_count_t { return 0; }, nullptr);
  while (chip->cycle < end) {
    if (avr_run(chip) >= cpu_Done) exit(1);
  }
}

}  // namespace

int main(int, char** arguments) {
  memset(eeprom, 0xFF, sizeof eeprom);
  powerUp(arguments[1]);
  for (char line[64]; fgets(line, sizeof line, stdin);) {
    unsigned down = 0, ms = 0;
    if (sscanf(line, "hold %u %u", &down, &ms) == 2) {
      setButtons(down);
      run(ms);
    } else {
      copyEeprom(AVR_IOCTL_EEPROM_GET);
      avr_terminate(chip);
      powerUp(arguments[1]);
    }
    printf("\n");
    fflush(stdout);
  }
}
