#include "uart.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

ISR(USART_RX_vect) { uart::receive(); }

// "Transmit complete" fires once for each byte, so unlike "register empty" it can stay enabled.
ISR(USART_TX_vect) { uart::transmit(); }

namespace uart {

Inbox received;
Ring<uint8_t, 128> unsent;
volatile uint8_t overruns;

void begin() {
  // 16 MHz / 8 / 17 is 117,647 baud, the nearest that this crystal comes to 115200.
  UCSR0A = _BV(U2X0);
  UBRR0 = 16;
  UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0) | _BV(TXCIE0);
}

void write(uint8_t byte) {
  unsent.push(byte);
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { transmit(); }
}

}  // namespace uart
