// Tic-tac-toe against minimax, on an Arduino Uno with nine WS2812 lights and
// nine buttons. The Arduino is blue and you are red. Open the serial monitor at
// 9600 baud to watch it think. It needs no libraries.
//
// This sketch has run in a simulator of the Uno's chip, and not on a real board.

// Three switches. To turn one on, delete the // at the start of its line.

// #define DEMO_MODE    // The Arduino plays against itself.
// #define FASTEST_WIN  // A win is worth more the sooner it comes.
// #define YOU_START    // Red moves first.

// The wiring. People number the squares from 1 to 9; the code, from 0 to 8.
const byte ROW_PINS[3] = {4, 5, 6};        // top to bottom
const byte COLUMN_PINS[3] = {A0, A1, A2};  // left to right
const byte LIGHT_PIN = 7;
const byte NOISE_PIN = A5;  // leave it unconnected

// The square of each light along the chain. For a zigzag: {0, 1, 2, 5, 4, 3, 6, 7, 8}.
const byte LIGHT_ORDER[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};

const byte BRIGHT = 48;  // out of 255
const byte DIM = 6;
const byte DEBOUNCE_MS = 20;
const int DEMO_PAUSE_MS = 500;

// ---------- The board ----------

const byte EMPTY = 0, BLUE = 1, RED = 2;
const byte NONE = 9;  // no square

const byte LINES[8][3] = {
  {0, 1, 2}, {3, 4, 5}, {6, 7, 8},  // rows
  {0, 3, 6}, {1, 4, 7}, {2, 5, 8},  // columns
  {0, 4, 8}, {2, 4, 6},             // diagonals
};

byte board[9];
byte filled;  // how many squares are taken

byte other(byte side) {
  return side == BLUE ? RED : BLUE;
}

// The first of the LINES that this side has completed, or NULL.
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

// What a win is worth if it comes this many moves after the one being scored.
int worth(byte later) {
#ifdef FASTEST_WIN
  return WIN - later;
#else
  return WIN;
#endif
}

// The score of a move for the side that makes it, if both then play perfectly:
// +10 for a win, 0 for a draw, -10 for a loss. There is one board, so the move
// is made, studied and taken back.
//
// Alpha-beta: this side can already get alpha with another move, and the
// opponent can already hold it to beta. Scores outside that range change nothing.
int scoreMove(byte square, byte side, byte later, int alpha, int beta) {
  board[square] = side;
  filled++;

  int score;
  if (lineOf(side)) {
    score = worth(later);
  } else if (filled == 9) {
    score = 0;
  } else {
    // The opponent picks the reply that is worst for us: its gain is our loss.
    // Once the score falls to alpha, the other replies are pruned.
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

// Scores every free square, prints the scores laid out like the board, and returns
// the first of the best. Each starts with the whole range, so its score is exact.
byte think(byte side) {
  printSide(side);
  Serial.println(F(" thinks:"));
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
      Serial.print(board[square] == BLUE ? F("   B") : F("   R"));
    }
    if (square % 3 == 2) Serial.println();
  }
  return best;
}

// ---------- The serial monitor ----------

// F("...") keeps a text with the program, and out of the 2 KB of working memory.
void printSide(byte side) {
  Serial.print(side == BLUE ? F("Blue") : F("Red"));
}

void printScore(int score) {
  Serial.print(abs(score) < 10 ? F("  ") : F(" "));
  Serial.print(score > 0 ? '+' : score < 0 ? '-' : ' ');
  Serial.print(abs(score));
}

// ---------- The lights ----------

#if !defined(__AVR__) || F_CPU != 16000000L
#error "The lights are timed for a 16 MHz AVR board, such as the Uno R3."
#endif

// A WS2812 reads a short pulse (375 ns) as 0 and a long one (750 ns) as 1. That
// is too quick for digitalWrite, so this is assembly, counted in cycles of 62.5 ns.
void sendByte(volatile byte *port, byte high, byte low, byte value) {
  byte bits = 8;
  asm volatile(
    "1: st %a[port], %[high] \n"  // cycle 0: the pulse starts
    "   nop \n nop \n nop    \n"
    "   sbrs %[value], 7     \n"  // if the bit is 1, skip a line
    "   st %a[port], %[low]  \n"  // cycle 6: a 0 ends
    "   lsl %[value]         \n"  // bring up the next bit
    "   nop \n nop \n nop \n nop \n"
    "   st %a[port], %[low]  \n"  // cycle 12: a 1 ends
    "   nop \n nop \n nop    \n"
    "   dec %[bits]          \n"
    "   brne 1b              \n"  // again, until all eight are sent
    : [value] "+&r"(value), [bits] "+&r"(bits)
    : [port] "e"(port), [high] "r"(high), [low] "r"(low)
    : "memory");
}

// Shows the board. After a win, all but the winning line is dimmed.
void showBoard() {
  const byte *line = lineOf(BLUE) ? lineOf(BLUE) : lineOf(RED);
  byte colours[9][3] = {};  // green, red, blue: the order that a WS2812 expects
  for (byte light = 0; light < 9; light++) {
    byte square = LIGHT_ORDER[light];
    bool bright = !line || square == line[0] || square == line[1] || square == line[2];
    if (board[square] == RED) colours[light][1] = bright ? BRIGHT : DIM;
    if (board[square] == BLUE) colours[light][2] = bright ? BRIGHT : DIM;
  }

  volatile byte *port = portOutputRegister(digitalPinToPort(LIGHT_PIN));
  byte pin = digitalPinToBitMask(LIGHT_PIN);
  noInterrupts();  // an interruption would stretch a pulse
  for (byte light = 0; light < 9; light++) {
    for (byte value : colours[light]) sendByte(port, *port | pin, *port & ~pin, value);
  }
  interrupts();
  delayMicroseconds(300);  // a silence tells the lights to show it
}

// ---------- The buttons ----------

// A button joins its row to its column. We pull one row LOW at a time and see
// which column follows. The other rows are let go, so two buttons cannot short them.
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

// A button's contacts bounce, so a reading counts only once it has held still.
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

// Waits for the last button to be let go, and then for a new press.
byte waitForPress() {
  while (steadyButton() != NONE) {}
  byte square = NONE;
  while (square == NONE) square = steadyButton();
  return square;
}

// ---------- The game ----------

byte personMove() {
  byte square = waitForPress();
  while (board[square] != EMPTY) {
    Serial.println(F("That square is taken."));
    square = waitForPress();
  }
  return square;
}

byte arduinoMove(byte side) {
  if (filled > 0) return think(side);
  Serial.println(F("The first move is random."));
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

  // A loose pin picks up electrical noise, which serves as dice.
  unsigned long noise = 0;
  for (byte i = 0; i < 32; i++) noise = 31 * noise + analogRead(NOISE_PIN);
  randomSeed(noise);
}

// Each time round is one game.
void loop() {
  memset(board, EMPTY, sizeof board);
  filled = 0;
  showBoard();
  Serial.println(F("New game."));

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
    Serial.print(F(" plays "));
    Serial.println(square + 1);
    side = other(side);
  }

  if (lineOf(other(side))) {
    printSide(other(side));
    Serial.println(F(" wins."));
  } else {
    Serial.println(F("Draw."));
  }
  waitForPress();  // any button starts another game
}
