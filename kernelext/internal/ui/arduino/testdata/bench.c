// A workbench for the sketch: simavr's ATmega328P, wired as in the drawing to
// nine bouncing buttons and a chain of WS2812 lights.
//
// Usage: bench SKETCH.elf MILLIVOLTS, the second being the noise on A5.
// It reads one command a line, and runs until the sketch waits for a button:
//
//   start            powers the board
//   press SQUARE MS  holds a button down for so long
//   save, back       remember the whole machine, and return to it
//
// It reports what happens, one event a line, and then "done":
//
//   serial BYTE | lights MICROSECONDS HEX | fault WORDS | done DATA STACK
//
// Times count from the command.
#include <simavr/avr_adc.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { US = 16, MS = 1000 * US, BOUNCE = 8 * MS, PATIENCE = 15000 * MS };
enum { PINC = 0x26, PORTC = 0x28, DDRD = 0x2a, PORTD = 0x2b, RAM = 0x100, PAINT = 0xa5 };
enum { FIRST_ROW_PIN = 4, LIGHT_PIN = 7, LIGHT_BITS = 9 * 24 };

static avr_t *avr;
static avr_cycle_count_t began, released, scanned, scanning_since, printed, rose, fell;
static int button = -1, bits, light_level;
static unsigned char frame[LIGHT_BITS / 8];

// The contacts chatter, a millisecond at a time, after they meet and after they part.
static int closed(void) {
  avr_cycle_count_t edge = avr->cycle < released ? began : released;
  if (avr->cycle - edge < BOUNCE) return (avr->cycle - edge) / MS % 2 == 0;
  return avr->cycle < released;
}

// A column reads high only through its pull-up, and low if the button joins it to a low row.
static uint8_t read_columns(avr_t *chip, avr_io_addr_t address, void *unused) {
  if (chip->cycle - scanned > MS) scanning_since = chip->cycle;
  scanned = chip->cycle;
  int driven = chip->data[DDRD] >> FIRST_ROW_PIN & 7, high = chip->data[PORTD] >> FIRST_ROW_PIN & 7;
  if (driven & high) puts("fault a row is driven high, so two buttons could short it");
  uint8_t columns = chip->data[PORTC];
  if (button >= 0 && closed() && driven >> button / 3 & 1) columns &= ~(1 << button % 3);
  return columns;
}

static void on_serial(avr_irq_t *irq, uint32_t value, void *unused) {
  printed = avr->cycle;
  printf("serial %u\n", value);
}

// The limits are those that the WS2812 and the WS2812B share.
static void on_light_pin(avr_irq_t *irq, uint32_t value, void *unused) {
  if ((value & 1) == light_level) return;
  if ((light_level = value & 1)) {
    rose = avr->cycle;
    int gap = rose - fell;
    if (bits > 0 && (gap < 7 || gap > 5 * US)) printf("fault a gap of %d cycles inside a frame\n", gap);
    if (bits == 0 && fell && rose - fell < 280 * US) puts("fault no silence between frames");
    return;
  }
  fell = avr->cycle;
  int ns = (fell - rose) * 1000 / US, one = ns >= 650 && ns <= 850;
  if (!one && (ns < 250 || ns > 500)) printf("fault a pulse of %d ns\n", ns);
  frame[bits / 8] = frame[bits / 8] << 1 | one;
  if (++bits == LIGHT_BITS) {
    printf("lights %d ", (int)((fell - began) / US));
    for (bits = 0; bits < LIGHT_BITS; bits += 8) printf("%02x", frame[bits / 8]);
    puts("");
    bits = 0;
  }
}

// The sketch is waiting once it has scanned idle buttons for longer than it debounces, and is silent.
static int waiting(void) {
  avr_cycle_count_t now = avr->cycle;
  return now > released + BOUNCE + 23 * MS && now - scanned < MS && now - scanning_since > 23 * MS && now - printed > 3 * MS;
}

static void run(int square, int hold_ms) {
  button = square - 1;
  began = avr->cycle;
  released = began + (avr_cycle_count_t)hold_ms * MS;
  while (!waiting()) {
    for (int i = 0; i < 1000; i++) avr_run(avr);
    if (avr->state != cpu_Running || avr->cycle - began > PATIENCE) {
      puts("fault the sketch crashed or hung");
      return;
    }
  }
  if (bits > 0) puts("fault an unfinished frame");
}

// The stack has reached as far down as the paint is gone.
static int stack_used(int data) {
  int lowest = RAM + data;
  while (lowest <= avr->ramend && avr->data[lowest] == PAINT) lowest++;
  return avr->ramend + 1 - lowest;
}

static void quiet(avr_t *chip, const int level, const char *format, va_list args) {
  if (level == LOG_ERROR) vfprintf(stderr, format, args);
}

int main(int argc, char **argv) {
  static elf_firmware_t sketch;
  avr_global_logger_set(quiet);
  if (argc != 3 || elf_read_firmware(argv[1], &sketch)) return 2;
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_load_firmware(avr, &sketch);
  avr->frequency = 1000 * MS;
  avr->vcc = avr->avcc = avr->aref = 5000;
  memset(avr->data + RAM, PAINT, avr->ramend + 1 - RAM);

  uint32_t no_console = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), on_serial, NULL);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), LIGHT_PIN), on_light_pin, NULL);
  avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC5), atoi(argv[2]));
  avr->io[AVR_DATA_TO_IO(PINC)].r.c = read_columns;

  setvbuf(stdin, NULL, _IONBF, 0); // a saved machine shares the input
  char line[64];
  while (fgets(line, sizeof line, stdin)) {
    int square, hold_ms, data = sketch.datasize + sketch.bsssize;
    if (sscanf(line, "press %d %d", &square, &hold_ms) == 2) {
      run(square, hold_ms);
    } else if (!strcmp(line, "start\n")) {
      run(0, 0);
    } else if (!strcmp(line, "back\n")) {
      return 0;
    } else if (!strcmp(line, "save\n")) {
      // The child plays on. When it ends, the parent is the machine as it was.
      int status = 0;
      pid_t child = fork();
      if (child < 0 || (child > 0 && (wait(&status) < 0 || status))) return 1;
    } else {
      return 2;
    }
    printf("done %d %d\n", data, stack_used(data));
    fflush(stdout);
  }
  return 0;
}
