// Tres en raya contra minimax, en un Arduino Uno con nueve luces WS2812 y nueve
// pulsadores. El Arduino lleva el azul y tú el rojo. Abre el monitor serie a
// 9600 baudios para verlo pensar. No necesita bibliotecas.
//
// Este programa se ha probado en un simulador del chip del Uno, no en una placa real.

// Tres interruptores. Para activar uno, borra las // del principio de su línea.

// #define DEMO_MODE    // El Arduino juega contra sí mismo.
// #define FASTEST_WIN  // Una victoria vale más cuanto antes llega.
// #define YOU_START    // Empieza el rojo.

// Las conexiones. Las personas numeran las casillas del 1 al 9; el código, del 0 al 8.
const byte ROW_PINS[3] = {4, 5, 6};        // de arriba abajo
const byte COLUMN_PINS[3] = {A0, A1, A2};  // de izquierda a derecha
const byte LIGHT_PIN = 7;
const byte NOISE_PIN = A5;  // déjalo sin conectar

// La casilla de cada luz de la cadena. En zigzag sería {0, 1, 2, 5, 4, 3, 6, 7, 8}.
const byte LIGHT_ORDER[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};

const byte BRIGHT = 48;  // sobre 255
const byte DIM = 6;
const byte DEBOUNCE_MS = 20;
const int DEMO_PAUSE_MS = 500;

// ---------- El tablero ----------

const byte EMPTY = 0, BLUE = 1, RED = 2;
const byte NONE = 9;  // ninguna casilla

const byte LINES[8][3] = {
  {0, 1, 2}, {3, 4, 5}, {6, 7, 8},  // filas
  {0, 3, 6}, {1, 4, 7}, {2, 5, 8},  // columnas
  {0, 4, 8}, {2, 4, 6},             // diagonales
};

byte board[9];
byte filled;  // cuántas casillas están ocupadas

byte other(byte side) {
  return side == BLUE ? RED : BLUE;
}

// La primera de las LINES que ha completado este bando, o NULL.
const byte *lineOf(byte side) {
  for (const byte *line : LINES) {
    if (board[line[0]] == side && board[line[1]] == side && board[line[2]] == side) {
      return line;
    }
  }
  return NULL;
}

bool gameOver() {
  return lineOf(BLUE) || lineOf(RED) || filled == 9;
}

// ---------- Minimax ----------

const int WIN = 10;

// Lo que vale una victoria que llega tantas jugadas después de la que se puntúa.
int worth(byte later) {
#ifdef FASTEST_WIN
  return WIN - later;
#else
  return WIN;
#endif
}

// La puntuación de una jugada para el bando que la hace, si después los dos
// juegan perfecto: +10 si gana, 0 si empata y -10 si pierde. Solo hay un
// tablero, así que la jugada se hace, se estudia y se deshace.
//
// Alfa-beta: este bando ya tiene asegurado alpha con otra jugada, y el rival ya
// puede impedir que pase de beta. Lo que quede fuera de ese margen no cambia nada.
int scoreMove(byte square, byte side, byte later, int alpha, int beta) {
  board[square] = side;
  filled++;

  int score;
  if (lineOf(side)) {
    score = worth(later);
  } else if (filled == 9) {
    score = 0;
  } else {
    // El rival elige la respuesta que más nos perjudica: lo que gana él lo perdemos.
    // En cuanto la puntuación baja hasta alpha, las demás respuestas se podan.
    score = beta;
    for (byte reply = 0; reply < 9 && score > alpha; reply++) {
      if (board[reply] == EMPTY) {
        int afterReply = -scoreMove(reply, other(side), later + 1, -score, -alpha);
        score = min(score, afterReply);
      }
    }
  }

  board[square] = EMPTY;
  filled--;
  return score;
}

// Puntúa cada casilla libre, escribe las puntuaciones en forma de tablero y devuelve
// la primera de las mejores. Cada una parte del margen entero, así que es exacta.
byte think(byte side) {
  printSide(side);
  Serial.println(F(" piensa:"));
  byte best = NONE;
  int bestScore = -WIN - 1;
  for (byte square = 0; square < 9; square++) {
    if (board[square] == EMPTY) {
      int score = scoreMove(square, side, 0, -WIN, WIN);
      printScore(score);
      if (score > bestScore) {
        best = square;
        bestScore = score;
      }
    } else {
      Serial.print(board[square] == BLUE ? F("   A") : F("   R"));
    }
    if (square % 3 == 2) Serial.println();
  }
  return best;
}

// ---------- El monitor serie ----------

// F("...") guarda un texto junto al programa, fuera de los 2 KB de memoria de trabajo.
void printSide(byte side) {
  Serial.print(side == BLUE ? F("Azul") : F("Rojo"));
}

void printScore(int score) {
  Serial.print(abs(score) < 10 ? F("  ") : F(" "));
  Serial.print(score > 0 ? '+' : score < 0 ? '-' : ' ');
  Serial.print(abs(score));
}

// ---------- Las luces ----------

#if !defined(__AVR__) || F_CPU != 16000000L
#error "Las luces necesitan una placa AVR de 16 MHz, como el Uno R3."
#endif

// Una WS2812 lee un pulso corto (375 ns) como 0 y uno largo (750 ns) como 1. Es demasiado
// rápido para digitalWrite, así que va en ensamblador, contando ciclos de 62,5 ns.
void sendByte(volatile byte *port, byte high, byte low, byte value) {
  byte bits = 8;
  asm volatile(
    "1: st %a[port], %[high] \n"  // ciclo 0: empieza el pulso
    "   nop \n nop \n nop    \n"
    "   sbrs %[value], 7     \n"  // si el bit es 1, salta una línea
    "   st %a[port], %[low]  \n"  // ciclo 6: acaba un 0
    "   lsl %[value]         \n"  // prepara el siguiente bit
    "   nop \n nop \n nop \n nop \n"
    "   st %a[port], %[low]  \n"  // ciclo 12: acaba un 1
    "   nop \n nop \n nop    \n"
    "   dec %[bits]          \n"
    "   brne 1b              \n"  // repite hasta enviar los ocho
    : [value] "+&r"(value), [bits] "+&r"(bits)
    : [port] "e"(port), [high] "r"(high), [low] "r"(low)
    : "memory");
}

// Muestra el tablero. Tras una victoria, se atenúa todo menos la línea ganadora.
void showBoard() {
  const byte *line = lineOf(BLUE) ? lineOf(BLUE) : lineOf(RED);
  byte colours[9][3] = {};  // verde, rojo y azul: el orden que espera una WS2812
  for (byte light = 0; light < 9; light++) {
    byte square = LIGHT_ORDER[light];
    bool bright = !line || square == line[0] || square == line[1] || square == line[2];
    if (board[square] == RED) colours[light][1] = bright ? BRIGHT : DIM;
    if (board[square] == BLUE) colours[light][2] = bright ? BRIGHT : DIM;
  }

  volatile byte *port = portOutputRegister(digitalPinToPort(LIGHT_PIN));
  byte pin = digitalPinToBitMask(LIGHT_PIN);
  noInterrupts();  // una interrupción alargaría un pulso
  for (byte light = 0; light < 9; light++) {
    for (byte value : colours[light]) sendByte(port, *port | pin, *port & ~pin, value);
  }
  interrupts();
  delayMicroseconds(300);  // un silencio indica a las luces que lo muestren
}

// ---------- Los pulsadores ----------

// Un pulsador une su fila con su columna. Ponemos una fila a LOW cada vez y miramos qué
// columna la sigue. Las demás quedan sueltas, para que dos pulsadores no las cortocircuiten.
byte readButtons() {
  byte down = NONE;
  for (byte row = 0; row < 3; row++) {
    pinMode(ROW_PINS[row], OUTPUT);
    digitalWrite(ROW_PINS[row], LOW);
    delayMicroseconds(10);
    for (byte column = 0; column < 3; column++) {
      if (digitalRead(COLUMN_PINS[column]) == LOW) down = 3 * row + column;
    }
    pinMode(ROW_PINS[row], INPUT);
  }
  return down;
}

// Los contactos de un pulsador rebotan: una lectura solo cuenta cuando deja de cambiar.
byte steadyButton() {
  byte reading = readButtons();
  unsigned long since = millis();
  while (millis() - since < DEBOUNCE_MS) {
    byte now = readButtons();
    if (now != reading) {
      reading = now;
      since = millis();
    }
  }
  return reading;
}

// Espera a que se suelte el último pulsador y, después, a una pulsación nueva.
byte waitForPress() {
  while (steadyButton() != NONE) {}
  byte square = NONE;
  while (square == NONE) square = steadyButton();
  return square;
}

// ---------- La partida ----------

byte personMove() {
  byte square = waitForPress();
  while (board[square] != EMPTY) {
    Serial.println(F("Esa casilla ya tiene luz."));
    square = waitForPress();
  }
  return square;
}

byte arduinoMove(byte side) {
  if (filled > 0) return think(side);
  Serial.println(F("La primera jugada es al azar."));
  return random(9);
}

byte chooseMove(byte side) {
#ifdef DEMO_MODE
  delay(DEMO_PAUSE_MS);
  return arduinoMove(side);
#else
  return side == BLUE ? arduinoMove(side) : personMove();
#endif
}

void setup() {
  Serial.begin(9600);
  pinMode(LIGHT_PIN, OUTPUT);
  for (byte pin : COLUMN_PINS) pinMode(pin, INPUT_PULLUP);

  // Un pin suelto capta ruido eléctrico, que nos sirve de dado.
  unsigned long noise = 0;
  for (byte i = 0; i < 32; i++) noise = 31 * noise + analogRead(NOISE_PIN);
  randomSeed(noise);
}

// Cada vuelta es una partida.
void loop() {
  memset(board, EMPTY, sizeof board);
  filled = 0;
  showBoard();
  Serial.println(F("Nueva partida."));

#ifdef YOU_START
  byte side = RED;
#else
  byte side = BLUE;
#endif
  while (!gameOver()) {
    byte square = chooseMove(side);
    board[square] = side;
    filled++;
    showBoard();
    printSide(side);
    Serial.print(F(" juega "));
    Serial.println(square + 1);
    side = other(side);
  }

  if (lineOf(other(side))) {
    printSide(other(side));
    Serial.println(F(" gana."));
  } else {
    Serial.println(F("Empate."));
  }
  waitForPress();  // cualquier pulsador empieza otra partida
}
