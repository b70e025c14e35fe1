// Times Pascal Pons's solver, whose sources are not here, for BenchmarkBesidePons.
// It reads positions, and prints the total of nodes and of processor seconds.
// The table is emptied for each position, outside the time measured.
#include <ctime>
#include <iostream>

#include "Solver.hpp"

static double seconds() {
  timespec t;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
  return t.tv_sec + t.tv_nsec / 1e9;
}

int main() {
  static GameSolver::Connect4::Solver solver;
  unsigned long long nodes = 0;
  double spent = 0;
  for (std::string columns; std::cin >> columns;) {
    GameSolver::Connect4::Position position;
    position.play(columns);
    solver.reset();
    double start = seconds();
    solver.solve(position);
    spent += seconds() - start;
    nodes += solver.getNodeCount();
  }
  std::cout << nodes << " " << spent << "\n";
}
